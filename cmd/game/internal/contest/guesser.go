package contest

import (
	"errors"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// GuessEvent holds a player's guess.
const GuessEvent store.Kind = "guess"

// Guesser is a player at one round: it takes the guesses and offers the help, the
// same way in every mode.
type Guesser[C, A Row] struct {
	Round *guessing.Round[C, A]
	Notes Notes[C, A]

	active    *play.ActiveGame
	rules     Rules[C, A]
	index     int          // of the round in its game
	helpEvent store.Kind   // marks the game, or this player alone, as assisted
	pending   text.Message // to say before the next prompt
	// hidesExample is set in a lock, whose game master may have chosen the example as the secret.
	hidesExample bool
}

// NewGuesser starts the round against one of the save's secrets.
func NewGuesser[C, A Row](active *play.ActiveGame, rules Rules[C, A], index int) (*Guesser[C, A], error) {
	if index >= len(active.Save.Secrets) {
		return nil, guessing.ErrNoSecret
	}
	round, err := newRound(rules, rules.Describe().Attempts, active.Save.Secrets[index])
	return GuesserOf(active, rules, round, index), err
}

// GuesserOf returns the guesser of any round, which has an index in its game.
func GuesserOf[C, A Row](active *play.ActiveGame, rules Rules[C, A], round *guessing.Round[C, A], index int) *Guesser[C, A] {
	return &Guesser[C, A]{Round: round, Notes: rules.NewNotes(), active: active, rules: rules, index: index, helpEvent: play.AdviceEvent}
}

func newRound[C, A Row](rules Rules[C, A], attempts int, savedSecret string) (*guessing.Round[C, A], error) {
	secret, err := rules.ParseCode(savedSecret)
	if err != nil {
		return nil, err
	}
	return guessing.NewRound(rules, attempts, secret)
}

// Apply plays a guess or a change to the notes.
func (g *Guesser[C, A]) Apply(event store.Event) error {
	switch event.Kind {
	case challengeEvent:
		return nil
	case GuessEvent:
		guess, err := g.rules.ParseCode(event.Value)
		if err == nil {
			_, err = g.Round.Guess(guess)
		}
		return err
	}
	return g.Notes.Apply(event)
}

// Ask asks for a guess, with the guesser's commands and then the mode's own.
func (g *Guesser[C, A]) Ask(prompt text.Message, read func(console.Line) error, commands ...play.Command) error {
	g.SayPending()
	description := g.rules.Describe()
	q := play.Question{Prompt: prompt, Digits: true, Read: read, Commands: append(g.Commands(), commands...)}
	// In strict play, an example that is sure to be accepted would be a hint.
	if !g.hidesExample && (!description.Strict || g.Round.Played() == 0) {
		q.Example = description.CodeExample
	}
	return g.active.Ask(q)
}

// Play records a guess, and the secret that the codemaker swaps to, if any. A guess
// that is ruled out is refused in strict play, and may otherwise get a remark.
func (g *Guesser[C, A]) Play(guess C, newSecret string) error {
	description, remark := g.rules.Describe(), g.Notes.Remark(guess)
	if ruledOut, ok := errors.AsType[*guessing.RuledOutError](g.rules.CheckStrict(g.Round, guess)); ok {
		code, attempt := g.rules.ShowCode(guess), description.Words.Name(ruledOut.Attempt)
		cause := guessContradicts.With(code, attempt)
		if ruledOut.Repeated {
			cause = guessRepeated.With(code, attempt)
		}
		if description.Strict {
			return strictRefusal.With(cause)
		}
		if ruledOut.Repeated || description.Difficulty == guessing.EasyDifficulty && remark.IsZero() {
			remark = cause
		}
	}
	err := g.active.Record(store.Event{Kind: GuessEvent, Value: guess.String(), Secret: newSecret})
	if err == nil && !remark.IsZero() {
		g.pending = text.Labelled.With(g.active.Console.Paint(console.Accent, remarkLabel), remark)
	}
	return err
}

// askNumbered asks for a guess under its number, and says its answer.
func (g *Guesser[C, A]) askNumbered(commands ...play.Command) error {
	prompt := guessPrompt.With(g.rules.Describe().Words.Capitalized, g.Round.Played()+1, g.Round.Played()+g.Round.Left())
	return g.Ask(prompt, func(line console.Line) error {
		guess, err := g.rules.ReadCode(line.Text())
		if err == nil {
			err = g.Play(guess, "")
		}
		if err == nil {
			g.active.Console.Say(g.lastAnswer())
		}
		return err
	}, commands...)
}

func (g *Guesser[C, A]) lastAnswer() text.Message {
	secret, _ := g.Round.Secret()
	last := g.Round.History()[g.Round.Played()-1]
	return unbroken(g.active.Console, guessShown.With(g.rules.ShowCode(last.Guess)), answerGiven.With(g.rules.ShowTurnAnswer(secret, last)))
}

// unbroken joins a guess and its answer by an arrow. Where the line would be too
// long it breaks before the arrow, rather than between a label and its count.
func unbroken(c *console.Console, guess, answer text.Message) text.Message {
	if line := text.Join(" -> ", guess, answer); c.Columns(line) <= c.Width() {
		return line
	}
	return text.Join("\n-> ", guess, answer)
}

// SayPending says, once, a remark or a clue that has waited for the next prompt, so
// that drawing the board would not wipe it.
func (g *Guesser[C, A]) SayPending() {
	if !g.pending.IsZero() {
		g.active.Console.Say(g.pending)
		g.pending = text.Message{}
	}
}

// PendingRows returns how many rows [Guesser.SayPending] will take.
func (g *Guesser[C, A]) PendingRows() int {
	if g.pending.IsZero() {
		return 0
	}
	return RowsOf(g.active.Console, g.pending)
}

// extraRows returns the pending rows beyond those that a turn always leaves free. A
// defender has no guesser.
func (g *Guesser[C, A]) extraRows() int {
	const free = 2
	if g == nil {
		return 0
	}
	return max(0, g.PendingRows()-free)
}

// LastMove returns the last guess, or the zero Message.
func (g *Guesser[C, A]) LastMove() text.Message { return lastGuess(g.rules, g.Round) }

func lastGuess[C, A Row](rules Rules[C, A], round *guessing.Round[C, A]) text.Message {
	if round == nil || round.Played() == 0 {
		return text.Message{}
	}
	return rules.ShowCode(round.History()[round.Played()-1].Guess)
}

// ChallengeCode returns the code that has a friend play the round.
func (g *Guesser[C, A]) ChallengeCode() (string, error) {
	secret, _ := g.Round.Secret()
	return g.rules.ChallengeCode(secret)
}
