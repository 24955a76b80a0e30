package screens

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (c *contest[C, A]) help() []text.Message {
	goal := map[sides]text.Message{challenger: text.ChallengerHelp, defender: text.DefenderHelp, duel: text.DuelHelp}
	help := []text.Message{goal[c.sides], c.terms.help, text.GuesserWords}
	if c.sides.computer {
		help = append(help, text.UndoWord)
	}
	return help
}

func (c *contest[C, A]) clearsEachTurn() bool { return c.redraws && c.Console.Interactive() }

func (c *contest[C, A]) open() {
	if !c.clearsEachTurn() {
		c.draw()
	}
}

func (c *contest[C, A]) redraw() {
	if c.clearsEachTurn() {
		c.draw()
	}
}

// draw shows the whole game so far.
func (c *contest[C, A]) draw() {
	c.heading(c.entry.Title())
	c.Console.Say(c.introduction...)
	if c.theirs == nil && c.played() == 0 {
		c.sayOdds()
		c.Console.Say(text.HelpTip)
	}
	if c.mine != nil && c.Config.Developer {
		secret, _ := c.mine.Secret()
		c.Console.Say(text.DeveloperSecret.With(secret))
	}
	if c.theirs != nil {
		if secret, typed := c.theirs.Secret(); typed {
			c.Console.Say(text.SecretTyped.With(c.rules.showCode(secret)))
		}
		if c.theirs.Played() == 0 {
			c.Console.Say(c.answeringTip())
		}
		c.drawHistory(text.TheirAttempts, c.theirs, func(turn guessing.Turn[C, A]) text.Message {
			return c.rules.showAnswer(turn.Answer)
		})
	}
	if c.mine != nil {
		secret, _ := c.mine.Secret()
		c.drawHistory(text.YourAttempts, c.mine, func(turn guessing.Turn[C, A]) text.Message {
			return c.rules.showHint(secret, turn)
		})
	}
	c.Console.Blank()
}

func (c *contest[C, A]) drawHistory(title text.Message, round *guessing.Round[C, A], answer func(guessing.Turn[C, A]) text.Message) {
	for i, turn := range round.History() {
		if i == 0 {
			c.Console.Say(title)
		}
		c.Console.Say(text.HistoryArrow.With(i+1, c.rules.showCode(turn.Guess), answer(turn)))
	}
}

// sayOdds tells the player when the computer is sure to find the secret in time.
func (c *contest[C, A]) sayOdds() {
	if c.ai == nil {
		return
	}
	switch worst := c.ai.WorstCase(); {
	case worst == 0 || worst > c.attempts:
	case c.sides == duel:
		c.Console.Say(text.AlwaysFinds.With(worst, c.attemptsKey))
	default:
		c.Console.Say(text.CannotLose.With(worst, c.attemptsKey, worst-1))
	}
}

func (c *contest[C, A]) answeringTip() text.Message {
	if _, typed := c.theirs.Secret(); typed {
		return text.EnterAnswers
	}
	return text.SecretInHead
}

func (c *contest[C, A]) close() error {
	c.redraw()
	if c.theirs != nil && c.theirs.Status() == guessing.Found {
		c.Console.Say(text.ComputerFound.With(c.theirs.Played()))
	}
	if !c.reviewTip.IsZero() {
		c.Console.Say(c.reviewTip)
	}
	result, _ := c.result()
	c.sayOutcome(result.Outcome)
	if c.mine != nil {
		secret, _ := c.mine.Secret()
		c.Console.Say(text.SecretWas.With(c.rules.showCode(secret)))
	}
	return nil
}
