package contest

import (
	"math"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (c *contest[C, A]) goal() text.Message {
	return [...]text.Message{guessing.ChallengerMode: ChallengerHelp, guessing.DefenderMode: defenderHelp, guessing.DuelMode: duelHelp}[c.mode]
}

func (c *contest[C, A]) Help() []text.Message {
	if c.answering() {
		return []text.Message{c.goal(), c.AnswerHelp, c.Principle, c.answeringTip()}
	}
	return []text.Message{c.goal(), c.CodeHelp}
}

// size states the size, with the attempts of the side that is scored.
func (c *contest[C, A]) size() text.Message {
	if c.mode == guessing.DefenderMode {
		return c.Size(c.ComputerAttempts)
	}
	return c.Size(c.Attempts)
}

// introduction states the terms of the game and, before it starts, what a newcomer needs.
func (c *contest[C, A]) introduction() []text.Message {
	starting := c.state.Computer == nil && !c.begun()
	odds := c.odds()
	lines := append([]text.Message{c.size()}, DifficultyLines(c.ActiveGame, !starting || odds != nil)...)
	if c.ai != nil && (c.Settings.Difficulty != guessing.CustomDifficulty || c.ComputerAttempts != c.Attempts) {
		lines = append(lines, computerTerms.With(levelNames[c.Level], c.ComputerAttempts))
	}
	lines = append(lines, c.Legend...)
	if starting {
		lines = append(append(lines, odds...), helpTip)
	}
	if c.guesser != nil && c.Config.Developer {
		secret, _ := c.state.Player.Secret()
		lines = append(lines, DeveloperSecret.With(c.rules.TypeCode(secret)))
	}
	return lines
}

// odds tells the player when the computer is sure to find the secret in time.
func (c *contest[C, A]) odds() []text.Message {
	if c.ai == nil {
		return nil
	}
	switch worst := c.ai.WorstCase(); {
	case worst == 0 || worst > c.ComputerAttempts:
		return nil
	case c.mode == guessing.DuelMode:
		return []text.Message{alwaysFinds.With(worst)}
	default:
		return []text.Message{cannotLose.With(worst)}
	}
}

// Open tells the game so far, where no board is drawn at each turn.
func (c *contest[C, A]) Open() {
	if Drawn(c.Console) {
		return
	}
	c.Heading(c.Entry.Title)
	c.Console.Say(c.introduction()...)
	if round := c.state.Computer; round != nil {
		if secret, typed := round.Secret(); typed {
			c.Console.Say(secretTyped.With(c.rules.ShowCode(secret)))
		}
		if round.Played() == 0 {
			c.Console.Say(c.answeringTip())
		}
		c.Console.Say(listHistory(c.computerRules, theirAttempts, round)...)
	}
	if c.guesser != nil {
		c.Console.Say(listHistory(c.rules, yourAttempts, c.state.Player)...)
	}
	c.Console.Blank()
}

func listHistory[C, A Row](rules Rules[C, A], title text.Message, round *guessing.Round[C, A]) []text.Message {
	if round.Played() == 0 {
		return nil
	}
	lines := []text.Message{title}
	secret, _ := round.Secret()
	for i, turn := range round.History() {
		lines = append(lines, historyArrow.With(i+1, rules.ShowCode(turn.Guess), rules.ShowHint(secret, turn)))
	}
	return lines
}

// redraw draws the boards on a terminal, and leaves some rows free below them.
func (c *contest[C, A]) redraw(free int) {
	if !Drawn(c.Console) {
		return
	}
	_, over := c.Result()
	var boards []board[C, A]
	if c.guesser != nil && !c.awaitsSecret() {
		boards = append(boards, board[C, A]{rules: c.rules, title: youSeek, round: c.state.Player, revealed: over, active: !over && !c.answering()})
	}
	if c.state.Computer != nil {
		boards = append(boards, board[C, A]{rules: c.computerRules, title: computerSeeks, round: c.state.Computer, revealed: true, pending: c.proposal})
	}
	drawScreen(c.ActiveGame, c.introduction(), free, boards...)
	if c.RecallsAnswer && c.guesser != nil && c.begun() && !over {
		c.Console.Say(c.guesser.lastAnswer())
	}
	if c.answering() && c.state.Computer.Played() == 0 {
		c.Console.Say(c.answeringTip())
	}
}

func (c *contest[C, A]) answeringTip() text.Message {
	if _, typed := c.typedSecret(); typed {
		return enterAnswers
	}
	return secretInHead
}

func (c *contest[C, A]) Close() error {
	c.redraw(endRows)
	if round := c.state.Computer; round != nil && round.Status() == guessing.Found {
		c.Console.Say(computerFound.With(round.Played()))
	} else if round != nil && round.Status() == guessing.Failed && c.guesser == nil {
		c.Console.Say(computerMissed.With(round.Played()))
	}
	c.Console.Say(play.ReviewTip)
	result, _ := c.Result()
	c.SayOutcome(result.Outcome)
	if c.guesser != nil {
		secret, _ := c.state.Player.Secret()
		c.Console.Say(SecretWas.With(c.rules.ShowCode(secret)))
	}
	return nil
}

// BestPlay says how many attempts, under the mode's word for them, the best play needs.
func BestPlay(par float64, attempts text.Message) text.Message {
	tenths := int(math.Round(10 * par))
	return bestPlay.With(decimal.With(tenths/10, tenths%10), attempts)
}
