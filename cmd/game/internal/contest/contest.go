package contest

import (
	"strconv"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// The events of a round in which the player holds the secret.
const (
	secretEvent   store.Kind = "secret"   // the player's secret, empty if kept in the head
	proposalEvent store.Kind = "proposal" // the computer's guess
	answerEvent   store.Kind = "answer"   // the player's answer to it
)

// contest is a game of Challenger, Défenseur or Duel.
type contest[C, A Row] struct {
	*play.ActiveGame
	Description
	mode guessing.Mode
	// rules show the player's side, and computerRules the computer's, which sees only an A.
	rules, computerRules Rules[C, A]

	state    guessing.Contest[C, A] // its Computer is nil until the player has a secret
	guesser  *Guesser[C, A]         // nil in Défenseur
	ai       Codebreaker[C, A]      // nil in Challenger
	proposal *C                     // the computer's guess that awaits an answer
}

func newContest[C, A Row](active *play.ActiveGame, game Game[C, A], mode guessing.Mode) (c *contest[C, A], err error) {
	c = &contest[C, A]{ActiveGame: active, mode: mode, rules: game.Rules(active, active.Settings, mode)}
	c.computerRules = game.Rules(active, active.Settings, guessing.DefenderMode)
	c.Description = c.rules.Describe()
	if mode != guessing.DefenderMode {
		if c.guesser, err = NewGuesser(active, c.rules, 0); err != nil {
			return nil, err
		}
		c.state.Player = c.guesser.Round
	}
	if mode != guessing.ChallengerMode {
		c.ai, err = c.rules.NewAI()
	}
	return c, err
}

func (c *contest[C, A]) Apply(event store.Event) error {
	switch {
	case event.Kind == play.ResignEvent:
		c.state.Resigned = true
		return nil
	case event.Kind == secretEvent && c.awaitsSecret():
		return c.takeSecret(event.Secret)
	case event.Kind == proposalEvent && c.state.Computer != nil:
		guess, err := c.rules.ParseCode(event.Value)
		if err == nil {
			c.proposal = &guess
		}
		return err
	case event.Kind == answerEvent && c.proposal != nil:
		return c.takeAnswer(event.Value)
	case event.Kind == play.UndoEvent && c.state.Computer != nil:
		return c.goBackTo(event.Value)
	case c.guesser != nil:
		return c.guesser.Apply(event)
	}
	return play.ErrUnknownEvent
}

func (c *contest[C, A]) awaitsSecret() bool { return c.ai != nil && c.state.Computer == nil }

// answering reports whether the player is to answer a guess of the computer.
func (c *contest[C, A]) answering() bool {
	return c.state.Computer != nil && c.state.Next() == c.state.Computer
}

// begun reports whether a guess has had its answer.
func (c *contest[C, A]) begun() bool { return c.state.Attempts() > 0 }

// typedSecret returns the player's secret, unless they chose not to type it.
func (c *contest[C, A]) typedSecret() (secret C, typed bool) {
	if c.state.Computer == nil {
		return secret, false
	}
	return c.state.Computer.Secret()
}

func (c *contest[C, A]) takeSecret(secret string) (err error) {
	if secret == "" {
		c.state.Computer, err = guessing.NewOpenRound(c.rules, c.ComputerAttempts)
	} else {
		c.state.Computer, err = newRound(c.rules, c.ComputerAttempts, secret)
	}
	return err
}

func (c *contest[C, A]) takeAnswer(typed string) error {
	answer, err := c.rules.ReadAnswer(typed)
	if err == nil {
		err = c.state.Computer.Record(*c.proposal, answer)
	}
	if err == nil {
		c.proposal = nil
	}
	return err
}

// goBackTo takes back the answers from one attempt on. The computer's guess at
// that attempt stands, to be answered again.
func (c *contest[C, A]) goBackTo(number string) error {
	attempt, err := strconv.Atoi(number)
	for err == nil && c.state.Computer.Played() >= attempt {
		var turn guessing.Turn[C, A]
		if turn, err = c.state.Computer.Undo(); err == nil {
			c.proposal = &turn.Guess
		}
	}
	return err
}

func (c *contest[C, A]) Result() (store.Result, bool) { return Result(c.ActiveGame, c.state) }

func (c *contest[C, A]) Progress() text.Message { return c.Words.Played.With(c.state.Attempts()) }

func (c *contest[C, A]) LastMove() text.Message {
	if c.guesser != nil {
		return c.guesser.LastMove()
	}
	return lastGuess(c.rules, c.state.Computer)
}
