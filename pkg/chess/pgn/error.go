package pgn

import (
	"fmt"

	"example.com/game/pkg/chess"
)

// Problem says what is wrong with a game.
type Problem uint8

// The problems.
const (
	BadMove           Problem = iota // Err is a *chess.MoveError or a *chess.SyntaxError
	BadPosition                      // in the FEN or Variant tag; Err is a *chess.PositionError
	BadTag                           // not of the form [Name "value"]
	Unexpected                       // Text is neither a move nor an annotation that fits there
	MixedNotation                    // piece letters that no one language has together
	UnclosedComment                  // Line is that of the {
	UnclosedVariation                // Line is that of the (
	NotText                          // the file is compressed or binary
	TooDeep                          // past MaxDepth
	TooManyMoves                     // past MaxMoves
	TooManyTags                      // past MaxTags
	TagTooLong                       // past MaxTagSize
	TooMuchText                      // past MaxText
	NoSuchGame                       // the file has fewer games than Game
	Unencodable                      // the file's encoding has no character Text
	PositionList                     // the file is EPD, which cannot hold a game
)

var problemNames = [...]string{
	BadMove:           "bad move",
	BadPosition:       "bad starting position",
	BadTag:            `a tag is not of the form [Name "value"]`,
	Unexpected:        "unexpected text",
	MixedNotation:     "the piece letters of two languages are mixed",
	UnclosedComment:   "a comment has no closing }",
	UnclosedVariation: "a variation has no closing )",
	NotText:           "the file is compressed or binary",
	TooDeep:           "variations nest more than 1000 deep",
	TooManyMoves:      "more than 100000 half-moves",
	TooManyTags:       "more than 1000 tags",
	TagTooLong:        "a tag is over 16 KiB",
	TooMuchText:       "tags and comments are over 4 MiB",
	NoSuchGame:        "the file has no such game",
	Unencodable:       "the file's encoding has no such character",
	PositionList:      "the file is a list of positions",
}

// String describes the problem in English.
func (p Problem) String() string {
	if int(p) < len(problemNames) {
		return problemNames[p]
	}
	return fmt.Sprintf("pgn.Problem(%d)", uint8(p))
}

// Error reports a game that cannot be read or written.
type Error struct {
	Problem Problem
	Game    int         // its number in the file, from 1; 0 when writing
	Line    int         // from 1; 0 when writing
	Move    int         // the move number; 0 outside the moves
	Turn    chess.Color // who is to play that move
	Text    string      // the offending text, if any
	Err     error       // the cause, if any
}

func (e *Error) Error() string {
	text := "pgn: "
	if e.Line > 0 {
		text += fmt.Sprintf("game %d, line %d: ", e.Game, e.Line)
	} else if e.Game > 0 {
		text += fmt.Sprintf("game %d: ", e.Game)
	}
	if e.Move > 0 {
		text += fmt.Sprintf("move %s ", moveNumber(e.Move, e.Turn))
	}
	if e.Text != "" {
		text += fmt.Sprintf("%q: ", e.Text)
	}
	if e.Err != nil {
		return text + e.Err.Error()
	}
	return text + e.Problem.String()
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// at places the error at the move to be played in a position.
func (e *Error) at(p *chess.Position) *Error {
	e.Move, e.Turn = p.FullmoveNumber(), p.Turn()
	return e
}
