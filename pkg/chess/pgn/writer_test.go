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
			m.Variations, m.Comment = [][]pgn.Move{variation, variation}, "One.\n\nTwo.\f\fThree."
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

func TestExportFormat(t *testing.T) {
	const file = "[WhiteElo \"1\"][PlyCount \"9\"][ECO \"A00\"][FEN \"4k3/8/8/8/8/8/8/R3K3 w\"][Annotator \"A\"]\n" +
		"1. Ra2! {One\r\nline.\r\n \r\n\r\n% Two.} Kd8 *"
	const want = `[Result "*"]
[Annotator "A"]
[ECO "A00"]
[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]
[PlyCount "2"]
[SetUp "1"]
[WhiteElo "1"]

1. Ra2 $1 {One line.

 % Two.} 1... Kd8 *

`
	if got := export(t, readAll(t, []byte(file))[0]); !strings.HasSuffix(got, want) {
		t.Error(got)
	}
}

func TestLinesAreBrokenWhereverTheyCanBe(t *testing.T) {
	for _, comment := range []string{strings.Repeat("[a] ", 60), strings.Repeat("100 % ", 60), strings.Repeat("x", 79), strings.Repeat("x", 78)} {
		e4 := pgn.Move{Move: chess.Move{From: chess.E2, To: chess.E4}, Comment: strings.TrimSpace(comment)}
		variation := e4
		variation.Before = e4.Comment
		e4.Variations = [][]pgn.Move{{variation}}
		text := export(t, &pgn.Game{Moves: []pgn.Move{e4}})
		for line := range strings.Lines(text) {
			if len(line) > 80 || line[0] == '%' {
				t.Errorf("line %q", line)
			}
		}
		if back := readAll(t, []byte(text)); !reflect.DeepEqual(back[0].Moves, []pgn.Move{e4}) {
			t.Errorf("%s came back as %v", text, back)
		}
	}
}

func TestTimeControlIsValid(t *testing.T) {
	for typed, want := range map[string]string{
		"5+3": "300+3  ", "40/120:30": "40/7200:1800+0  ", "40/90+30": "? 40/5400+30 40/5400+30",
		"1+0.5": "? 60+0.5 60+0.5", "5+3 vs 1+0": "? 300+3 60+0",
	} {
		setting, err := chess.ParseClockSetting(typed)
		g := pgn.Game{Tags: []pgn.Tag{{Name: "BlackTimeControl", Value: "stale"}}}
		g.SetTimeControl(setting)
		if got := g.Tag("TimeControl") + " " + g.Tag("WhiteTimeControl") + " " + g.Tag("BlackTimeControl"); err != nil || got != want {
			t.Errorf("%s: %q, %v; want %q", typed, got, err, want)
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
