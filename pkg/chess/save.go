package chess

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// savedGame is the JSON form of a Game. Its moves are in UCI notation.
type savedGame struct {
	White  Player   `json:"white"`
	Black  Player   `json:"black"`
	Start  Position `json:"start,omitzero"`
	Moves  []string `json:"moves"`
	Undone []string `json:"undone,omitempty"` // what Redo would play
	State  State    `json:"state"`
	Ending Ending   `json:"ending"`
}

func uciOf(steps []step) []string {
	moves := make([]string, len(steps))
	for i, s := range steps {
		moves[i] = s.move.String()
	}
	return moves
}

// MarshalJSON saves the whole game: its players, start, moves and ending, and the
// moves that can be redone.
func (g Game) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedGame{
		White: g.players[White], Black: g.players[Black], Start: g.start,
		Moves: uciOf(g.steps[:g.played]), Undone: uciOf(g.steps[g.played:]),
		State: g.State(), Ending: g.Ending(),
	})
}

// UnmarshalJSON restores a game by playing it again. If a move is illegal or the
// ending does not follow from the moves, the game is left as it was.
func (g *Game) UnmarshalJSON(data []byte) error { return unmarshalObject(data, g, savedGame.restore) }

func (saved savedGame) restore() (Game, error) {
	if saved.Moves == nil {
		return Game{}, fmt.Errorf("chess: a saved game needs its list of %q, even if it is empty", "moves")
	}
	moves := make([]Move, 0, len(saved.Moves)+len(saved.Undone))
	for i, uci := range slices.Concat(saved.Moves, saved.Undone) {
		m, err := ParseUCI(uci)
		if err != nil {
			return Game{}, fmt.Errorf("half-move %d of the saved game: %w", i+1, err)
		}
		moves = append(moves, m)
	}
	g, err := Replay(saved.Start, moves)
	if err != nil {
		return Game{}, fmt.Errorf("half-move %d of the saved game: %w", g.played+1, err)
	}
	g.players, g.played = [2]Player{saved.White, saved.Black}, len(saved.Moves)
	want := outcome{saved.State, saved.Ending}
	if want != (outcome{}) && g.outcome() != want && !g.redeclare(want) {
		return Game{}, fmt.Errorf("chess: the saved game cannot end in %v by %v", want.state, want.ending)
	}
	return *g, nil
}

// redeclare ends the game as wanted, if some declaration does so.
func (g *Game) redeclare(want outcome) bool {
	for _, declare := range []func() error{
		g.ClaimDraw, g.AgreeDraw,
		func() error { return g.Resign(White) }, func() error { return g.Resign(Black) },
		// A win by resignation stands as it was saved, even for a side that cannot mate.
		func() error { return g.declare(WhiteWins, ByResignation) }, func() error { return g.declare(BlackWins, ByResignation) },
		func() error { return g.Flag(White) }, func() error { return g.Flag(Black) },
	} {
		if declare() == nil && g.declared == want {
			return true
		}
		g.declared = outcome{}
	}
	return false
}

// String returns the game as UCI would give it, then its state:
// "startpos moves f2f3 e7e5 g2g4 d8h4 (victoire_J2)".
func (g Game) String() string {
	words := []string{"startpos"}
	if start := *g.after(0); start != StartingPosition() {
		words = []string{"fen", start.FEN()}
	}
	if g.played > 0 {
		words = append(append(words, "moves"), uciOf(g.steps[:g.played])...)
	}
	return fmt.Sprintf("%s (%v)", strings.Join(words, " "), g.State())
}
