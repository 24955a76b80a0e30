package screens

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

func classicMode() mode {
	return mode{
		setUp: func(t *sitting) error { return drawSecret(t, newPegGame(t), challenger) },
		load:  func(t *sitting) (game, error) { return newClassic(t) },
	}
}

// classic is Nouvelle Partie: one round against the computer's secret. The devil
// holds a secret too, but each guessEvent names the one that it switches to.
type classic struct {
	board
	devil bool
}

func newClassic(t *sitting) (*classic, error) {
	pegs := newPegGame(t)
	round, err := savedRound(t, 0, pegs, pegs.Attempts)
	return &classic{board{pegGame: pegs, round: round}, t.settings.Mastermind.Devil}, err
}

func (c *classic) apply(event store.Event) error {
	switch event.Kind {
	case resignEvent:
		c.round.Resign()
		return nil
	case guessEvent:
		round, err := c.switchedTo(event.Secret)
		if err == nil {
			err = playGuess(c.pegGame, round, event.Value)
		}
		if err == nil {
			c.round = round
		}
		return err
	}
	return errUnknownEvent
}

// switchedTo returns the round with another secret, which must give the same answers.
func (c *classic) switchedTo(newSecret string) (*mastermind.Round, error) {
	if newSecret == "" {
		return c.round, nil
	}
	secret, err := c.readSecret(newSecret)
	if err != nil {
		return nil, err
	}
	round, err := guessing.NewRound(c.Rules, c.Attempts, secret)
	for _, turn := range c.round.History() {
		if err == nil {
			err = round.Record(turn.Guess, turn.Answer)
		}
	}
	return round, err
}

func (c *classic) help() []text.Message {
	return []text.Message{text.ChallengerHelp, c.pegGame.help(), text.GuesserWords}
}

func (c *classic) open() {}

func (c *classic) turn() error {
	if c.needsHeading() {
		c.t.Console.Clear()
		c.drawPreamble()
		c.t.banner(text.GuessTitle, 4)
	}
	c.draw()
	return c.askAttempt(c.readGuess)
}

func (c *classic) drawPreamble() {
	if day := c.t.save.Day; day != "" {
		c.t.Console.Say(text.DailyTitle.With(day))
	}
	c.drawNotes()
	if !c.devil {
		c.drawDeveloperSecret()
		return
	}
	c.t.Console.Say(text.DevilRule)
	if c.t.Config.Developer {
		c.t.Console.Say(text.DeveloperNoSecret)
	}
}

func (c *classic) readGuess(line console.Line) error {
	guess, err := c.readCode(line.Text())
	if err != nil {
		return err
	}
	event := store.Event{Kind: guessEvent, Value: guess.String()}
	if c.devil {
		secret, err := c.devilSecret(c.round, guess)
		if err != nil {
			return err
		}
		event.Secret = secret.String()
	}
	return c.t.record(event)
}

func (c *classic) result() (store.Result, bool) {
	result := store.Result{Outcome: store.Lost, Attempts: c.round.Played(), Score: guesserScore(c.round)}
	if c.round.Status() == guessing.Found {
		result.Outcome = store.Won
	}
	return result, c.round.Status() != guessing.Playing
}

func (c *classic) close() error {
	c.drawEnd(text.ReviewTip)
	return nil
}

// drawEnd shows the final history and some notes, above the end screen.
func (c *classic) drawEnd(notes ...text.Message) {
	c.t.Console.Clear()
	c.drawHistory()
	c.t.Console.Blank()
	c.t.Console.Say(notes...)
	c.t.banner(text.GameOverTitle, 7)
	result, _ := c.result()
	c.t.sayOutcome(result.Outcome)
	c.t.Console.Say(text.SecretWas.With(c.showCode(c.secret())))
	c.t.rule()
}

func (c *classic) review() error { return c.pegGame.review(text.ReviewTitle, c.round) }

func (c *classic) progress() text.Message { return text.AttemptsPlayed.With(c.round.Played()) }
