package mastermindui

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// classic is Nouvelle Partie: one round against the computer's secret. The devil
// holds a secret too, but each GuessEvent names the one that it swaps to.
type classic struct {
	*guessedRound
	devil bool
	// heading is set in the daily challenge, which has no difficulty to choose.
	heading text.Message
}

func newClassic(t *play.ActiveGame) (*classic, error) {
	round, err := newGuessedRound(newPegGame(t), 0)
	return &classic{guessedRound: round, devil: t.Settings.Mastermind.Devil}, err
}

func (c *classic) Apply(event store.Event) error {
	switch event.Kind {
	case play.ResignEvent:
		c.round.Resign()
		return nil
	case contest.GuessEvent:
		if event.Secret != "" {
			secret, err := c.ReadSecret(event.Secret)
			if err == nil {
				err = c.Hints.SwapSecret(c.round, secret)
			}
			if err != nil {
				return err
			}
		}
		return c.guesser.Apply(event)
	}
	return play.ErrUnknownEvent
}

func (c *classic) Help() []text.Message { return []text.Message{contest.ChallengerHelp, c.help()} }

func (c *classic) Open() {}

func (c *classic) Turn() error {
	if c.needsHeading() {
		c.t.Console.Redraw()
		c.drawPreamble()
		c.t.Banner(guessTitle, 4)
	}
	c.draw()
	commands := []play.Command{{Word: play.DifficultyWord, TakesArgument: true, Run: func(console.Line) error { return sameForAll }}}
	if c.heading.IsZero() {
		commands = contest.DifficultyCommands(c.t, c.round.Played() > 0)
	}
	return c.askAttempt(c.readGuess, append(commands, c.rules(), contest.ResignCommand(c.t, contest.ResignHelp))...)
}

func (c *classic) rules() play.Command {
	return c.rulesCommand(attemptsRule.With(c.Attempts), contest.GuesserPoints.With(tentativeWord))
}

func (c *classic) drawPreamble() {
	switch {
	case !c.heading.IsZero():
		c.t.Console.Say(c.heading)
	case c.round.Played() == 0:
		if c.t.Settings.Difficulty != guessing.CustomDifficulty {
			c.t.Console.Say(c.size(c.Attempts))
		}
		c.t.Console.Say(contest.DifficultyLines(c.t, false)...)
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
	if !c.devil {
		return c.guesser.Play(guess, "")
	}
	secret, err := solver.DevilSecret(c.Rules, c.Hints, c.round, guess)
	if err != nil {
		return err
	}
	return c.guesser.Play(guess, secret.String())
}

func (c *classic) Result() (store.Result, bool) {
	return contest.Result(c.t, guessing.Contest[mastermind.Code, mastermind.Feedback]{Player: c.round})
}

func (c *classic) Close() error {
	c.drawEnd(play.ReviewTip)
	return nil
}

// drawEnd shows the final history and some notes, above the end screen.
func (c *classic) drawEnd(notes ...text.Message) {
	c.t.Console.Clear()
	c.drawHistory()
	if !contest.Drawn(c.t.Console) { // twelve attempts leave no row to spare
		c.t.Console.Blank()
	}
	c.t.Console.Say(notes...)
	c.t.Banner(gameOverTitle, 7)
	result, _ := c.Result()
	c.t.SayOutcome(result.Outcome)
	c.t.Console.Say(contest.SecretWas.With(c.ShowCode(c.secret())))
	c.t.Rule()
}

func (c *classic) Review() error { return c.pegGame.Review(reviewTitle, c.round) }

func (c *classic) Progress() text.Message { return tentativesPlayed.With(c.round.Played()) }

func (c *classic) LastMove() text.Message { return c.guesser.LastMove() }

func (c *classic) CommandsAfter() []play.Command { return []play.Command{c.rules()} }

// BestPlay says nothing against the devil, who is no random secret.
func (c *classic) BestPlay() text.Message {
	if c.devil {
		return text.Message{}
	}
	return contest.BestPlay(c.Par(c.Hints), tentativesWord)
}
