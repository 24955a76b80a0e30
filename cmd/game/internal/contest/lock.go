package contest

import (
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/escape"
	"example.com/game/pkg/guessing"
)

// Lock is a round played as a lock of the escape game. It has the board and the
// prompt of a duel's player, and never shows its secret.
type Lock[C, A Row] struct {
	guesser *Guesser[C, A]
	rules   Rules[C, A]
	task    []text.Message
}

// NewLock returns a closed lock. The task says what to find, and how to read an answer.
func NewLock[C, A Row](active *play.ActiveGame, rules Rules[C, A], secret C, task ...text.Message) (*Lock[C, A], error) {
	description := rules.Describe()
	round, err := guessing.NewRound(rules, description.Attempts, secret)
	guesser := GuesserOf(active, rules, round, 0)
	guesser.hidesExample = true
	return &Lock[C, A]{guesser, rules, task}, err
}

// Apply plays a guess or a change to the notes.
func (l *Lock[C, A]) Apply(event store.Event) error { return l.guesser.Apply(event) }

// State says whether the lock is open.
func (l *Lock[C, A]) State() escape.LockState {
	return [...]escape.LockState{
		guessing.Playing: escape.Closed, guessing.Found: escape.Open, guessing.Failed: escape.OutOfAttempts,
	}[l.guesser.Round.Status()]
}

// Rules returns the task.
func (l *Lock[C, A]) Rules() []text.Message { return l.task }

// Draw shows the guesses so far, the latest ones if they exceed some rows.
func (l *Lock[C, A]) Draw(rows int) {
	c, round, description := l.guesser.active.Console, l.guesser.Round, l.rules.Describe()
	if !c.Redraws() {
		c.Say(listHistory(c, l.rules, yourAttempts.With(description.Words.Many), round)...)
		return
	}
	const blankRows = 2
	board := boardPanel(c, l.rules, Board[C, A]{Round: round, Open: true}) // its empty title is the first blank row
	c.Verbatim(WithGrid(c, board, l.guesser.Notes.Grid())(c.Width(), rows-blankRows+1-l.guesser.extraRows())...)
	c.Blank()
	if description.RecallsAnswer && round.Played() > 0 {
		c.Say(l.guesser.lastAnswer())
	}
}

// SayAnswer has nothing to add: Ask says the answer.
func (l *Lock[C, A]) SayAnswer() {}

// Ask gets a guess and records it.
func (l *Lock[C, A]) Ask(commands ...play.Command) error { return l.guesser.askNumbered(commands...) }
