// Package contest is Challenger, Défenseur and Duel, written once for any code game.
package contest

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// row is a code or an answer. Its String form is the one that saves hold.
type Row interface {
	comparable
	fmt.Stringer
}

// codeGame is Mastermind or Recherche +/-, as Challenger, Défenseur and Duel see it.
type Rules[C, A Row] interface {
	guessing.Rules[C, A]
	Random(*rand.Rand) C
	Terms() Terms
	NewAI() (Codebreaker[C, A], error)
	// ReadCode and ReadAnswer refuse with a [text.Message].
	ReadCode(typed string) (C, error)
	ReadSecret(typed string) (C, error)
	ReadAnswer(typed string) (A, error)
	ShowCode(C) text.Message
	ShowAnswer(A) text.Message
	// showHint shows the computer's answer to the player's guess.
	ShowHint(secret C, turn guessing.Turn[C, A]) text.Message
	ExplainWrongAnswer(secret, guess C, got, want A) text.Message
	// possibleAnswer returns an answer to a guess that contradicts no earlier one.
	PossibleAnswer(history []guessing.Turn[C, A], guess C) (A, error)
	Advise(*guessing.Round[C, A]) (text.Message, error)
}

// terms are the facts and the words in which one code game differs from the other.
type Terms struct {
	Attempts           int
	AttemptsKey        config.Key
	Introduction       []text.Message
	Help, AnswerPrompt text.Message
	CodeExample        text.Message
	AnswersInDigits    bool
	// redraws clears a terminal at each turn; otherwise turns follow one another.
	Redraws bool
	// reviewTip is shown at the end of a game that offers "analyse".
	ReviewTip text.Message
}

// Codebreaker is the computer when it guesses.
type Codebreaker[C, A Row] interface {
	guessing.Guesser[C, A]
	// WorstCase returns the most guesses needed, or 0 if that is not known.
	WorstCase() int
}

// sides says who guesses in a contest.
type Sides struct{ Player, Computer bool }

// The three modes.
var (
	Challenger = Sides{Player: true}
	Defender   = Sides{Computer: true}
	Duel       = Sides{Player: true, Computer: true}
)

// The events of the code games.
const (
	GuessEvent    store.Kind = "guess"    // the player's guess
	secretEvent   store.Kind = "secret"   // the player's secret, empty if kept in the head
	proposalEvent store.Kind = "proposal" // the computer's guess
	answerEvent   store.Kind = "answer"   // the player's answer to it
)

// contest is a game of Challenger, Défenseur or Duel.
type Contest[C, A Row] struct {
	*play.Sitting
	Terms
	Sides Sides
	rules Rules[C, A]
	ai    Codebreaker[C, A]

	Mine     *guessing.Round[C, A] // the player guesses; nil in Défenseur
	Theirs   *guessing.Round[C, A] // the computer guesses; nil until the player has a secret
	proposal *C                    // the computer's guess that awaits an answer
	resigned bool
}

// DrawSecret is the set-up of a contest.
func DrawSecret[C, A Row](t *play.Sitting, rules Rules[C, A], who Sides) error {
	if who.Player {
		t.Save.Secrets = []string{rules.Random(t.Random).String()}
	}
	return nil
}

// New builds a contest from a save's secrets, before any event.
func New[C, A Row](t *play.Sitting, rules Rules[C, A], who Sides) (c *Contest[C, A], err error) {
	c = &Contest[C, A]{Sitting: t, Terms: rules.Terms(), Sides: who, rules: rules}
	if who.Player {
		if c.Mine, err = SavedRound(t, 0, rules, c.Attempts); err != nil {
			return nil, err
		}
	}
	if who.Computer {
		c.ai, err = rules.NewAI()
	}
	return c, err
}

// savedRound starts a round against one of the save's secrets.
func SavedRound[C, A Row](t *play.Sitting, index int, rules Rules[C, A], attempts int) (*guessing.Round[C, A], error) {
	if index >= len(t.Save.Secrets) {
		return nil, guessing.ErrNoSecret
	}
	secret, err := rules.ReadSecret(t.Save.Secrets[index])
	if err != nil {
		return nil, err
	}
	return guessing.NewRound(rules, attempts, secret)
}

// playGuess applies the value of a GuessEvent to a round.
func PlayGuess[C, A Row](rules Rules[C, A], round *guessing.Round[C, A], value string) error {
	guess, err := rules.ReadCode(value)
	if err == nil {
		_, err = round.Guess(guess)
	}
	return err
}

func (c *Contest[C, A]) Apply(event store.Event) error {
	switch {
	case event.Kind == play.ResignEvent:
		c.resigned = true
		return nil
	case event.Kind == GuessEvent && c.Mine != nil:
		return PlayGuess(c.rules, c.Mine, event.Value)
	case event.Kind == secretEvent && c.awaitsSecret():
		return c.takeSecret(event.Secret)
	case event.Kind == proposalEvent && c.Theirs != nil:
		guess, err := c.rules.ReadCode(event.Value)
		if err == nil {
			c.proposal = &guess
		}
		return err
	case event.Kind == answerEvent && c.proposal != nil:
		return c.takeAnswer(event.Value)
	case event.Kind == play.UndoEvent && c.Theirs != nil:
		return c.goBackTo(event.Value)
	}
	return play.ErrUnknownEvent
}

func (c *Contest[C, A]) awaitsSecret() bool { return c.Sides.Computer && c.Theirs == nil }

func (c *Contest[C, A]) takeSecret(typed string) (err error) {
	if typed == "" {
		c.Theirs, err = guessing.NewOpenRound(c.rules, c.Attempts)
		return err
	}
	secret, err := c.rules.ReadSecret(typed)
	if err == nil {
		c.Theirs, err = guessing.NewRound(c.rules, c.Attempts, secret)
	}
	return err
}

func (c *Contest[C, A]) takeAnswer(typed string) error {
	answer, err := c.rules.ReadAnswer(typed)
	if err == nil {
		err = c.Theirs.Record(*c.proposal, answer)
	}
	if err == nil {
		c.proposal = nil
	}
	return err
}

// goBackTo takes back the answers from one attempt on. The computer's guess at
// that attempt stands, to be answered again.
func (c *Contest[C, A]) goBackTo(number string) error {
	attempt, err := strconv.Atoi(number)
	for err == nil && c.Theirs.Played() >= attempt {
		var turn guessing.Turn[C, A]
		if turn, err = c.Theirs.Undo(); err == nil {
			c.proposal = &turn.Guess
		}
	}
	return err
}

// standing returns the round to play next, or nil and the outcome.
func (c *Contest[C, A]) standing() (next *guessing.Round[C, A], outcome store.Outcome) {
	if c.Sides == Duel {
		both := guessing.Duel[C, A]{First: c.Mine, Second: c.Theirs}
		outcomes := map[*guessing.Round[C, A]]store.Outcome{c.Mine: store.Won, c.Theirs: store.Lost, nil: store.Draw}
		return both.Next(), outcomes[both.Winner()]
	}
	round := c.counted()
	switch status := round.Status(); {
	case status == guessing.Playing:
		return round, ""
	case (status == guessing.Found) == c.Sides.Player:
		return nil, store.Won
	}
	return nil, store.Lost
}

// counted returns the round whose attempts enter the scores.
func (c *Contest[C, A]) counted() *guessing.Round[C, A] {
	if c.Sides.Player {
		return c.Mine
	}
	return c.Theirs
}

func (c *Contest[C, A]) played() int {
	if c.counted() == nil {
		return 0
	}
	return c.counted().Played()
}

func (c *Contest[C, A]) Result() (store.Result, bool) {
	result := store.Result{Outcome: store.Lost, Attempts: c.played()}
	if c.resigned || c.awaitsSecret() {
		return result, c.resigned
	}
	next, outcome := c.standing()
	result.Outcome, result.Score = outcome, c.played() // a defender scores for holding out
	if c.Sides.Player {
		result.Score = GuesserScore(c.Mine)
	}
	return result, next == nil
}

// guesserScore is 1 for finding the secret, and 1 more for each attempt to spare.
func GuesserScore[C, A Row](round *guessing.Round[C, A]) int {
	if round.Status() != guessing.Found {
		return 0
	}
	return 1 + round.Left()
}

func (c *Contest[C, A]) Progress() text.Message { return AttemptsPlayed.With(c.played()) }
