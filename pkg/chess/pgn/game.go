// Package pgn reads and writes chess games in Portable Game Notation.
//
// A [Reader] streams a file of any size in constant memory, as sites and
// programs export it, and checks every move. A bad game gives an [*Error], and
// the next games are still read. [Write] produces the standard's export format.
package pgn

import (
	"slices"
	"strings"

	"example.com/game/pkg/chess"
)

// Game is a recorded game.
type Game struct {
	Tags    []Tag          // in the order of the file
	Start   chess.Position // the zero Position stands for the usual one
	Comment string         // before the first move
	Moves   []Move         // the main line
	Result  Result
	End     chess.Position // where the main line leads; Write does not need it
}

// Tag is a name and a value, such as White and "Kasparov, Garry".
type Tag struct {
	Name, Value string
}

// Move is a move with its annotations.
type Move struct {
	Move       chess.Move // the zero Move is the null move, "--"
	NAGs       []NAG
	Before     string   // a comment that opens a variation
	Comment    string   // after the move; commands such as [%clk 0:05:00] stay in it
	Variations [][]Move // lines that could replace this move
}

// NAG is a Numeric Annotation Glyph, such as $2 for a mistake.
type NAG uint8

// The glyphs that judge a move.
const (
	Good        NAG = iota + 1 // !
	Mistake                    // ?
	Brilliant                  // !!
	Blunder                    // ??
	Interesting                // !?
	Dubious                    // ?!
)

// Result is a game's score.
type Result uint8

// The results.
const (
	Unfinished Result = iota // *
	WhiteWins                // 1-0
	BlackWins                // 0-1
	Draw                     // 1/2-1/2
)

// String returns the result as PGN writes it.
func (r Result) String() string {
	switch r {
	case WhiteWins:
		return "1-0"
	case BlackWins:
		return "0-1"
	case Draw:
		return "1/2-1/2"
	}
	return "*"
}

func parseResult(s string) (Result, bool) {
	switch s {
	case "1-0", "1:0":
		return WhiteWins, true
	case "0-1", "0:1":
		return BlackWins, true
	case "1/2-1/2", "1/2", "½-½", "½:½", "½":
		return Draw, true
	}
	return Unfinished, s == "*"
}

func resultOf(state chess.State) Result {
	switch state {
	case chess.WhiteWins:
		return WhiteWins
	case chess.BlackWins:
		return BlackWins
	case chess.Stalemate, chess.Draw:
		return Draw
	}
	return Unfinished
}

// Record returns the record of a game, with no tags.
func Record(game *chess.Game) *Game {
	g := &Game{Start: game.Positions()[0], End: game.Position(), Result: resultOf(game.State())}
	for _, m := range game.Moves() {
		g.Moves = append(g.Moves, Move{Move: m})
	}
	return g
}

// Replay returns the main line as a game that can be played on, by the rules of
// [chess.Replay]. Its state is that of the board, whatever the Result.
func (g *Game) Replay() (*chess.Game, error) {
	moves := make([]chess.Move, len(g.Moves))
	for i, m := range g.Moves {
		moves[i] = m.Move
	}
	return chess.Replay(g.Start, moves)
}

// Tag returns the value of a tag, or "" if the game has none of that name.
func (g *Game) Tag(name string) string {
	if i := g.tagIndex(name); i >= 0 {
		return g.Tags[i].Value
	}
	return ""
}

// SetTag adds a tag, or changes its value.
func (g *Game) SetTag(name, value string) {
	if i := g.tagIndex(name); i >= 0 {
		g.Tags[i].Value = value
	} else {
		g.Tags = append(g.Tags, Tag{name, value})
	}
}

func (g *Game) tagIndex(name string) int {
	return slices.IndexFunc(g.Tags, func(t Tag) bool { return len(t.Name) == len(name) && strings.EqualFold(t.Name, name) })
}
