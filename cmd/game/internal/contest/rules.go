// Package contest is Challenger, Défenseur, Duel and the series for two players,
// written once for any code game.
package contest

import (
	"fmt"
	"math/rand/v2"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// Row is a code or an answer. Its String form is the one that saves hold.
type Row interface {
	comparable
	fmt.Stringer
}

// Rules is a code game at one size, with the way in which it is read and shown.
type Rules[C, A Row] interface {
	guessing.Rules[C, A]
	Random(*rand.Rand) C
	Describe() Description
	NewAI() (Codebreaker[C, A], error)
	// CheckStrict is [guessing.CheckStrict], going by the hints that the player saw.
	CheckStrict(round *guessing.Round[C, A], guess C) error

	// The readers refuse with a [text.Message].
	ReadCode(typed string) (C, error)
	ReadSecret(typed string) (C, error)
	ReadAnswer(typed string) (A, error)

	ShowCode(C) text.Message
	ShowAnswer(A) text.Message
	// ShowHint shows the answer to a player's guess.
	ShowHint(secret C, turn guessing.Turn[C, A]) text.Message
	// TypeCode and TypeAnswer show them as a player would type them.
	TypeCode(C) text.Message
	TypeAnswer(A) text.Message
	// NameAttempts names some attempts: "les essais 1 et 3".
	NameAttempts([]int) text.Message
	// Layout returns the widest drawing of a board's rows that fits in a width.
	Layout(width int) Layout[C, A]
	ExplainWrongAnswer(secret, guess C, got, want A) text.Message

	Coach[C, A]
}

// Coach is the help that a game gives on a round.
type Coach[C, A Row] interface {
	// Advise is "conseil".
	Advise(*guessing.Round[C, A]) (text.Message, error)
	// PossibleAnswer returns an answer to a guess that contradicts no earlier one.
	PossibleAnswer(history []guessing.Turn[C, A], guess C) (A, error)
	// Clue is "indice". asked holds the attempts played at each earlier one of the round.
	Clue(round *guessing.Round[C, A], asked []int) (text.Message, error)
	// Review is "analyse". The round may be nil.
	Review(title text.Message, round *guessing.Round[C, A]) error
}

// Description is the facts and the words in which one code game differs from another.
type Description struct {
	guessing.Terms
	// Strict refuses a guess that cannot be the secret.
	Strict bool
	// Par is the mean number of attempts of the best play.
	Par float64
	// AnswersInDigits says that an answer is typed as numbers.
	AnswersInDigits bool
	// RecallsAnswer spells out, below a drawn board, the answer to the last guess.
	RecallsAnswer bool

	// Size states the size, with a number of attempts.
	Size func(attempts int) text.Message
	// Legend explains the symbols.
	Legend []text.Message
	// Principle is the rule by which a guess is answered.
	Principle text.Message
	// CodeHelp and AnswerHelp say how to type each.
	CodeHelp, AnswerHelp      text.Message
	CodeExample, AnswerPrompt text.Message
	// ValidSecret says what a secret is made of, to refuse one without quoting it.
	ValidSecret text.Message
}

// Codebreaker is the computer when it guesses.
type Codebreaker[C, A Row] interface {
	guessing.Guesser[C, A]
	// WorstCase returns the most guesses needed, or 0 if that is not known.
	WorstCase() int
}
