package mastermindui

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// classic is Nouvelle Partie: one round against the computer's secret. The devil
// holds a secret too, but each GuessEvent names the one that it switches to.
type classic struct {
	roundView
	devil bool
}

func newClassic(t *play.Sitting) (*classic, error) {
	pegs := newPegGame(t)
	round, err := contest.SavedRound(t, 0, pegs, pegs.Attempts)
	return &classic{roundView{pegGame: pegs, round: round}, t.Settings.Mastermind.Devil}, err
}

func (c *classic) Apply(event store.Event) error {
	switch event.Kind {
	case play.ResignEvent:
		c.round.Resign()
		return nil
	case contest.GuessEvent:
		round, err := c.switchedTo(event.Secret)
		if err == nil {
			err = contest.PlayGuess(c.pegGame, round, event.Value)
		}
		if err == nil {
			c.round = round
		}
		return err
	}
	return play.ErrUnknownEvent
}

// switchedTo returns the round with another secret, which must give the same answers.
func (c *classic) switchedTo(newSecret string) (*mastermind.Round, error) {
	if newSecret == "" {
		return c.round, nil
	}
	secret, err := c.ReadSecret(newSecret)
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

func (c *classic) Help() []text.Message {
	return []text.Message{contest.ChallengerHelp, c.pegGame.help(), contest.GuesserCommands}
}

func (c *classic) Open() {}

func (c *classic) Turn() error {
	if c.needsHeading() {
		c.t.Console.Clear()
		c.drawPreamble()
		c.t.Banner(guessTitle, 4)
	}
	c.draw()
	return c.askAttempt(c.readGuess)
}

func (c *classic) drawPreamble() {
	if day := c.t.Save.Occasion; day != "" {
		c.t.Console.Say(dailyTitle.With(day))
	}
	c.drawNotes()
	if !c.devil {
		c.drawDeveloperSecret()
		return
	}
	c.t.Console.Say(devilRule)
	if c.t.Config.Developer {
		c.t.Console.Say(developerNoSecret)
	}
}

func (c *classic) readGuess(line console.Line) error {
	guess, err := c.ReadCode(line.Text())
	if err != nil {
		return err
	}
	event := store.Event{Kind: contest.GuessEvent, Value: guess.String()}
	if c.devil {
		secret, err := c.devilSecret(c.round, guess)
		if err != nil {
			return err
		}
		event.Secret = secret.String()
	}
	return c.t.Record(event)
}

func (c *classic) Result() (store.Result, bool) {
	result := store.Result{Outcome: store.Lost, Attempts: c.round.Played(), Score: contest.GuesserScore(c.round)}
	if c.round.Status() == guessing.Found {
		result.Outcome = store.Won
	}
	return result, c.round.Status() != guessing.Playing
}

func (c *classic) Close() error {
	c.drawEnd(play.ReviewTip)
	return nil
}

// drawEnd shows the final history and some notes, above the end screen.
func (c *classic) drawEnd(notes ...text.Message) {
	c.t.Console.Clear()
	c.drawHistory()
	c.t.Console.Blank()
	c.t.Console.Say(notes...)
	c.t.Banner(gameOverTitle, 7)
	result, _ := c.Result()
	c.t.SayOutcome(result.Outcome)
	c.t.Console.Say(contest.SecretWas.With(c.ShowCode(c.secret())))
	c.t.Rule()
}

func (c *classic) Review() error { return c.pegGame.review(reviewTitle, c.round) }

func (c *classic) Progress() text.Message { return contest.AttemptsPlayed.With(c.round.Played()) }

// What the player reads.
var (
	guessTitle = text.Message{FR: "Devinez la combinaison", EN: "Guess the secret"}
	devilRule  = text.Message{
		FR: "Le diable change de secret, mais ne ment jamais.",
		EN: "The devil changes its secret, but never lies.",
	}
	developerNoSecret = text.Message{
		FR: "(Mode développeur) Pas encore de solution : le diable n'en a fixé aucune.",
		EN: "(Developer mode) No solution yet: the devil has not fixed one.",
	}
	dailyTitle = text.Message{FR: "Défi du jour {0}", EN: "Daily challenge {0}"}
)
