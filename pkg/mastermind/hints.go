package mastermind

import (
	"strings"

	"example.com/game/pkg/guessing"
)

// HintMode is how feedback is shown to the codebreaker.
type HintMode int

// The hint modes.
const (
	NumericHints HintMode = iota // the two counts of a [Feedback]
	ClassicHints                 // [SortedMarks]
	EasyHints                    // [PlacedMarks]
)

// String returns "numeric", "classic" or "easy".
func (h HintMode) String() string { return hintsEnum.Name(h) }

// Placed reports whether the hints say which pegs are right, and so tell more
// than the two counts. The solver then needs the [MarkedHistory].
func (h HintMode) Placed() bool { return h == EasyHints }

// Marks returns all that a codebreaker learns from a guess with these hints:
// [PlacedMarks] with the easy ones, and [SortedMarks] with the others.
func (h HintMode) Marks(secret, guess Code) Marks {
	if h.Placed() {
		return PlacedMarks(secret, guess)
	}
	return SortedMarks(Turn{Guess: guess, Answer: Score(secret, guess)})
}

// CheckStrict is [guessing.CheckStrict] for a round played with these hints.
func (h HintMode) CheckStrict(round *Round, guess Code) error {
	if history := MarkedHistory(round); h.Placed() && history != nil {
		return guessing.CheckStrict(history, guess, PlacedMarks)
	}
	return guessing.CheckStrict(round.History(), guess, Score)
}

// SwapSecret is [guessing.Round.SwapSecret] for a round played with these hints:
// the new secret must also give the marks that were shown.
func (h HintMode) SwapSecret(round *Round, secret Code) error {
	for _, turn := range MarkedHistory(round) {
		if marks := PlacedMarks(secret, turn.Guess); h.Placed() && marks != turn.Answer {
			return &guessing.WrongAnswerError[Marks]{Got: marks, Want: turn.Answer}
		}
	}
	return round.SwapSecret(secret)
}

// Mark is the hint for one peg.
type Mark uint8

// The marks.
const (
	Absent Mark = iota
	Misplaced
	Exact
)

// String returns "●" for Exact, "○" for Misplaced and "·" for Absent.
func (m Mark) String() string {
	switch m {
	case Exact:
		return "●"
	case Misplaced:
		return "○"
	default:
		return "·"
	}
}

// Marks is a row of marks, one for each peg. Rows compare with ==.
type Marks struct {
	marks  [MaxPegs]Mark
	length uint8
}

// MarkedTurn is a guess and its [PlacedMarks], which tell more than its feedback.
type MarkedTurn = guessing.Turn[Code, Marks]

// MarkedHistory returns a round's turns with their [PlacedMarks], or nil if the
// round does not hold its secret.
func MarkedHistory(round *Round) []MarkedTurn {
	secret, held := round.Secret()
	if !held {
		return nil
	}
	var history []MarkedTurn
	for _, turn := range round.History() {
		history = append(history, MarkedTurn{Guess: turn.Guess, Answer: PlacedMarks(secret, turn.Guess)})
	}
	return history
}

// PlacedMarks puts each mark at its peg's place. Exact pegs are matched first,
// then the others from left to right.
func PlacedMarks(secret, guess Code) Marks {
	row := Marks{length: min(secret.length, guess.length)}
	var unmatched [MaxSymbols]int8
	for i := range row.length {
		if secret.pegs[i] == guess.pegs[i] {
			row.marks[i] = Exact
		} else {
			unmatched[secret.pegs[i]]++
		}
	}
	for i, color := range guess.pegs[:row.length] {
		if row.marks[i] != Exact && unmatched[color] > 0 {
			row.marks[i] = Misplaced
			unmatched[color]--
		}
	}
	return row
}

// SortedMarks shows a turn's feedback as on a real board: the exact marks, then
// the misplaced ones.
func SortedMarks(turn Turn) Marks {
	row := Marks{length: turn.Guess.length}
	for i := range row.Len() {
		if i < turn.Answer.Exact {
			row.marks[i] = Exact
		} else if i < turn.Answer.Exact+turn.Answer.Misplaced {
			row.marks[i] = Misplaced
		}
	}
	return row
}

// Len returns the number of marks.
func (m Marks) Len() int { return int(m.length) }

// At returns mark i, from 0. Like a slice index, i must be below Len.
func (m Marks) At(i int) Mark { return m.marks[:m.length][i] }

// String returns the row, such as "○●○·".
func (m Marks) String() string {
	var row strings.Builder
	for _, mark := range m.marks[:m.length] {
		row.WriteString(mark.String())
	}
	return row.String()
}
