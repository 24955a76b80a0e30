// Package pgn reads and writes chess games in Portable Game Notation.
//
// A [Reader] streams a file of any size in constant memory, as books, sites and
// programs write it, and checks every move. A bad game gives an [*Error], and
// the next games are still read; a guess gives a [Warning]. [Write] produces the
// standard's export format, and [Replace] changes one game of a file.
//
// A file of EPD or FEN lines reads as one game with no move for each line.
package pgn

import (
	"example.com/game/pkg/chess"
)

// Game is a recorded game.
type Game struct {
	Tags    []Tag          // in the order of the file; see [Reader.Read] for OriginalResult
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
//
// In a comment, a blank line separates two paragraphs, and each form feed ("\f")
// stands for one of the move's variations: the text after it follows that variation.
type Move struct {
	Move       chess.Move // the zero Move is the null move, "--"
	NAGs       []NAG
	Before     string   // a comment that opens a variation
	Comment    string   // after the move; commands such as [%clk 0:05:00] stay in it
	Variations [][]Move // lines that could replace this move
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
	if i := tagIndex(g.Tags, name); i >= 0 {
		return g.Tags[i].Value
	}
	return ""
}

// SetTag adds a tag, or changes its value.
func (g *Game) SetTag(name, value string) {
	if i := tagIndex(g.Tags, name); i >= 0 {
		g.Tags[i].Value = value
	} else {
		g.Tags = append(g.Tags, Tag{name, value})
	}
}

func tagIndex(tags []Tag, name string) int {
	for i := range tags {
		if len(tags[i].Name) == len(name) && sameName(tags[i].Name, name) { // most differ in length
			return i
		}
	}
	return -1
}
