// Package contest is Challenger, Défenseur, Duel and the series for two players,
// written once for any code game.
package contest

import (
	"fmt"
	"math/rand/v2"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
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
	// CheckStrict is [guessing.CheckStrict], going by the answers as the player saw them.
	CheckStrict(round *guessing.Round[C, A], guess C) error
	// ChallengeCode returns the code that has a friend look for a secret under these rules.
	ChallengeCode(secret C) (string, error)

	// ParseCode reads a code from a save.
	ParseCode(saved string) (C, error)
	// The readers take what a player types, and refuse with a [text.Message].
	ReadCode(typed string) (C, error)
	ReadSecret(typed string) (C, error)
	ReadAnswer(typed string) (A, error)

	ShowCode(C) text.Message
	ShowAnswer(A) text.Message
	// ShowTurnAnswer shows the answer to a player's guess, which may tell more than an A.
	ShowTurnAnswer(secret C, turn guessing.Turn[C, A]) text.Message
	// TypeCode and TypeAnswer show them as a player would type them.
	TypeCode(C) text.Message
	TypeAnswer(A) text.Message
	// Layout returns the widest drawing of a board's rows that fits in a width.
	Layout(width int) Layout[C, A]
	ExplainWrongAnswer(secret, guess C, got, want A) text.Message

	Coach[C, A]
}

// Coach is the help that a game gives on a round.
type Coach[C, A Row] interface {
	// Advise returns the best guess, with its reason.
	Advise(*guessing.Round[C, A]) (text.Message, error)
	// PossibleAnswer returns an answer to a guess that contradicts no earlier one.
	PossibleAnswer(history []guessing.Turn[C, A], guess C) (A, error)
	// NewNotes returns the notes of a new round.
	NewNotes() Notes[C, A]
	// Review prints a summary of a round, then a word on each guess. The round may be nil.
	Review(title text.Message, round *guessing.Round[C, A]) error
}

// Notes are what a player has worked out in one round, alone or with clues.
type Notes[C, A Row] interface {
	// Clue returns the next step that the round's answers prove. asked holds the
	// attempts that were played at each earlier clue.
	Clue(round *guessing.Round[C, A], asked []int) (text.Message, error)
	// ForgetClues drops what clues have proved, for when an answer is taken back.
	ForgetClues()
	// Commands show and edit the notes; Apply plays the events that they record.
	Commands() []play.Command
	Apply(store.Event) error
	// Grid returns the rows to draw beside the board, if any.
	Grid() []text.Message
	// Remark says how a guess goes against the notes, or is the zero Message.
	Remark(guess C) text.Message
}

// Description is the facts and the words in which one code game differs from another.
type Description struct {
	guessing.Terms
	Difficulty guessing.Difficulty
	// Strict refuses a guess that cannot be the secret.
	Strict bool
	// Par is the mean number of attempts of the best play, or 0 if it is not known.
	Par float64
	// AnswersInDigits says that an answer is typed as numbers.
	AnswersInDigits bool
	// RecallsAnswer spells out, below a drawn board, the answer to the last guess.
	RecallsAnswer bool

	Words AttemptWords
	// Length counts the symbols of a code: "4 chiffres".
	Length text.Message
	// Legend explains the symbols.
	Legend []text.Message
	// Principle is the rule by which a guess is answered, and AnswerMethod the
	// steps by which a player works an answer out.
	Principle, AnswerMethod text.Message
	// CodeHelp and AnswerHelp say how to type each.
	CodeHelp, AnswerHelp      text.Message
	CodeExample, AnswerPrompt text.Message
	// ValidSecret says what a secret is made of, to refuse one without quoting it.
	ValidSecret text.Message
}

// Size states the length of a code, with a number of attempts.
func (d Description) Size(attempts int) text.Message {
	return sizeLine.With(d.Length, d.Words.Count.With(attempts))
}

// AttemptWords are the forms of a game's own French word for an attempt.
type AttemptWords struct {
	One, Many, Capitalized text.Message // "essai", "essais", "Essai"
	Count, Played          text.Message // "{0} essais", "{0} essais joués"
	Numbered               text.Message // "les essais {1}", where {0} is how many
	NoneLeft, NoneToReview text.Message // "plus d'essai", "Aucun essai à analyser."
}

// Name names some attempts: "les essais 1 et 3".
func (w AttemptWords) Name(attempts ...int) text.Message {
	return w.Numbered.With(len(attempts), text.List(attempts))
}

// Codebreaker is the computer when it guesses.
type Codebreaker[C, A Row] interface {
	guessing.Guesser[C, A]
	// WorstCase returns the most guesses needed, or 0 if that is not known.
	WorstCase() int
}
