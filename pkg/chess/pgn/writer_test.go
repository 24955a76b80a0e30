package pgn_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// randomLine returns annotated moves, and the position that they lead to.
func randomLine(rng *rand.Rand, p chess.Position, plies int) ([]pgn.Move, chess.Position) {
	var line []pgn.Move
	for legal := p.LegalMoves(); len(legal) > 0 && len(line) < plies; legal = p.LegalMoves() {
		m := pgn.Move{Move: legal[rng.IntN(len(legal))]}
		switch rng.IntN(20) {
		case 0:
			m.Comment = strings.Repeat("% déjà (vu) ; ", rng.IntN(9)) + "[%clk 0:01:00]"
		case 1:
			m.NAGs = []pgn.NAG{pgn.Blunder, 18}
		case 2:
			variation, _ := randomLine(rng, p, 1+plies/8)
			variation[0].Before = "or"
			m.Variations = [][]pgn.Move{variation, variation}
		}
		line = append(line, m)
		p, _ = p.Play(m.Move)
	}
	return line, p
}

func randomGames() []*pgn.Game {
	games := make([]*pgn.Game, 100)
	if testing.Short() {
		games = games[:15]
	}
	for seed := range games {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		g := &pgn.Game{Comment: "A game.", Tags: []pgn.Tag{{Name: "White", Value: `L'"as" \o/`}}}
		if _, g.Start = randomLine(rng, chess.StartingPosition(), seed%4); seed%5 == 0 {
			g.Result = pgn.Draw
		}
		g.Moves, g.End = randomLine(rng, g.Start, 200)
		games[seed] = g
	}
	return games
}

func TestGamesRoundTrip(t *testing.T) {
	t.Parallel()
	for _, g := range randomGames() {
		text := export(t, g)
		back, err := pgn.NewReader(strings.NewReader(text)).Read()
		if err != nil {
			t.Fatal(text, err)
		}
		if !reflect.DeepEqual(g.Moves, back.Moves) || back.Start != g.Start || back.End != g.End || export(t, back) != text {
			t.Fatal(text, "came back as\n", export(t, back))
		}
	}
}

func TestWriteKeepsTextInItsPlace(t *testing.T) {
	g := &pgn.Game{Comment: "} 1. d4 {\x1b", Tags: []pgn.Tag{{Name: "Event", Value: "a\"]\n1. d4"}}}
	back, err := pgn.NewReader(strings.NewReader(export(t, g))).Read()
	if err != nil || len(back.Moves) > 0 || back.Comment != ") 1. d4 (" || back.Tag("Event") != `a"] 1. d4` {
		t.Errorf("%+v, %v", back, err)
	}
}

func TestWriteRefusesWhatCannotBeRead(t *testing.T) {
	endless := []pgn.Move{{Move: chess.Move{From: chess.E2, To: chess.E4}}}
	endless[0].Variations = [][]pgn.Move{endless}
	for problem, g := range map[pgn.Problem]*pgn.Game{
		pgn.BadTag:  {Tags: []pgn.Tag{{Name: "two words"}}},
		pgn.BadMove: {Moves: []pgn.Move{{Move: chess.Move{From: chess.E2, To: chess.E5}}}},
		pgn.TooDeep: {Moves: endless},
	} {
		var out strings.Builder
		if e, ok := errors.AsType[*pgn.Error](pgn.Write(&out, g)); !ok || e.Problem != problem || out.Len() > 0 {
			t.Errorf("got %v and %q, want %v", e, out.String(), problem)
		}
	}
}
