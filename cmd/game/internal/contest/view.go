package contest

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (c *Contest[C, A]) Help() []text.Message {
	goal := map[Sides]text.Message{Challenger: ChallengerHelp, Defender: defenderHelp, Duel: duelHelp}
	help := []text.Message{goal[c.Sides], c.Terms.Help, GuesserCommands}
	if c.Sides.Computer {
		help = append(help, undoHelp)
	}
	return help
}

func (c *Contest[C, A]) clearsEachTurn() bool { return c.Redraws && c.Console.Interactive() }

func (c *Contest[C, A]) Open() {
	if !c.clearsEachTurn() {
		c.draw()
	}
}

func (c *Contest[C, A]) redraw() {
	if c.clearsEachTurn() {
		c.draw()
	}
}

// draw shows the whole game so far.
func (c *Contest[C, A]) draw() {
	c.Heading(c.Entry.Title)
	c.Console.Say(c.Introduction...)
	if c.Theirs == nil && c.played() == 0 {
		c.sayOdds()
		c.Console.Say(helpTip)
	}
	if c.Mine != nil && c.Config.Developer {
		secret, _ := c.Mine.Secret()
		c.Console.Say(DeveloperSecret.With(secret))
	}
	if c.Theirs != nil {
		if secret, typed := c.Theirs.Secret(); typed {
			c.Console.Say(secretTyped.With(c.rules.ShowCode(secret)))
		}
		if c.Theirs.Played() == 0 {
			c.Console.Say(c.answeringTip())
		}
		c.drawHistory(theirAttempts, c.Theirs, func(turn guessing.Turn[C, A]) text.Message {
			return c.rules.ShowAnswer(turn.Answer)
		})
	}
	if c.Mine != nil {
		secret, _ := c.Mine.Secret()
		c.drawHistory(yourAttempts, c.Mine, func(turn guessing.Turn[C, A]) text.Message {
			return c.rules.ShowHint(secret, turn)
		})
	}
	c.Console.Blank()
}

func (c *Contest[C, A]) drawHistory(title text.Message, round *guessing.Round[C, A], answer func(guessing.Turn[C, A]) text.Message) {
	for i, turn := range round.History() {
		if i == 0 {
			c.Console.Say(title)
		}
		c.Console.Say(historyArrow.With(i+1, c.rules.ShowCode(turn.Guess), answer(turn)))
	}
}

// sayOdds tells the player when the computer is sure to find the secret in time.
func (c *Contest[C, A]) sayOdds() {
	if c.ai == nil {
		return
	}
	switch worst := c.ai.WorstCase(); {
	case worst == 0 || worst > c.Attempts:
	case c.Sides == Duel:
		c.Console.Say(alwaysFinds.With(worst, c.AttemptsKey))
	default:
		c.Console.Say(cannotLose.With(worst, c.AttemptsKey, worst-1))
	}
}

func (c *Contest[C, A]) answeringTip() text.Message {
	if _, typed := c.Theirs.Secret(); typed {
		return enterAnswers
	}
	return secretInHead
}

func (c *Contest[C, A]) Close() error {
	c.redraw()
	if c.Theirs != nil && c.Theirs.Status() == guessing.Found {
		c.Console.Say(computerFound.With(c.Theirs.Played()))
	}
	if !c.ReviewTip.IsZero() {
		c.Console.Say(c.ReviewTip)
	}
	result, _ := c.Result()
	c.SayOutcome(result.Outcome)
	if c.Mine != nil {
		secret, _ := c.Mine.Secret()
		c.Console.Say(SecretWas.With(c.rules.ShowCode(secret)))
	}
	return nil
}
