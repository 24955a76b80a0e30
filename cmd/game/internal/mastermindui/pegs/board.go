package pegs

import (
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// Board is what the codebreaker sees of a round. It holds no secret and knows no
// console, so any front end can draw it.
type Board struct {
	Hints mastermind.HintMode
	Rows  []Row
	// Open says that an empty row awaits the next guess.
	Open bool
}

// Row is a guess and its answer.
type Row struct {
	Guess    mastermind.Code
	Feedback mastermind.Feedback
	// Marks are at their pegs' places with [mastermind.EasyHints], and sorted otherwise.
	Marks mastermind.Marks
}

// NewBoard returns a board that shows the two counts of some turns.
func NewBoard(turns []mastermind.Turn) Board {
	var board Board
	for _, turn := range turns {
		board.Rows = append(board.Rows, NewRow(mastermind.NumericHints, mastermind.Code{}, turn))
	}
	return board
}

// BoardOf returns the board of a round. It is open while the round goes on.
func BoardOf(round *mastermind.Round, hints mastermind.HintMode) Board {
	board := Board{Hints: hints, Open: round.Status() == guessing.Playing}
	secret, _ := round.Secret()
	for _, turn := range round.History() {
		board.Rows = append(board.Rows, NewRow(hints, secret, turn))
	}
	return board
}

// NewRow returns the row of a turn. Only easy hints need the secret.
func NewRow(hints mastermind.HintMode, secret mastermind.Code, turn mastermind.Turn) Row {
	row := Row{Guess: turn.Guess, Feedback: turn.Answer, Marks: mastermind.SortedMarks(turn)}
	if hints.Placed() {
		row.Marks = mastermind.PlacedMarks(secret, turn.Guess)
	}
	return row
}

// Closed returns the board without its empty row.
func (b Board) Closed() Board {
	b.Open = false
	return b
}
