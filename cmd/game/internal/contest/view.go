package contest

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (c *contest[C, A]) goal() text.Message {
	switch c.mode {
	case guessing.DefenderMode:
		return defenderHelp.With(c.Words.Many)
	case guessing.DuelMode:
		return duelHelp
	}
	return ChallengerHelp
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
	offer := c.fairGameOffer()
	lines := append([]text.Message{c.size()}, DifficultyLines(c.ActiveGame, !starting || offer != nil)...)
	if c.ai != nil && (c.Settings.Difficulty != guessing.CustomDifficulty || c.ComputerAttempts != c.Attempts) {
		lines = append(lines, computerTerms.With(levelNames[c.Level], c.Words.Count.With(c.ComputerAttempts)))
	}
	lines = append(lines, c.Legend...)
	if starting {
		lines = append(append(lines, offer...), helpTip)
	}
	if c.guesser != nil && c.Config.Developer {
		secret, _ := c.state.Player.Secret()
		lines = append(lines, DeveloperSecret.With(c.rules.TypeCode(secret)))
	}
	return lines
}

// fairGameOffer points to a difficulty where the player's own settings favour the
// computer, and says so if it is sure to find the secret in time.
func (c *contest[C, A]) fairGameOffer() []text.Message {
	if c.ai == nil || c.Difficulty != guessing.CustomDifficulty && c.mode == guessing.DefenderMode {
		return nil
	}
	worst := c.ai.WorstCase()
	sure := worst > 0 && worst <= c.ComputerAttempts
	switch {
	case c.mode == guessing.DuelMode && sure:
		return []text.Message{alwaysFinds.With(c.Words.Count.With(worst))}
	case c.mode == guessing.DuelMode:
		return nil
	case sure:
		return []text.Message{fairGame, otherwiseFinds.With(c.Words.Count.With(worst))}
	}
	return []text.Message{fairGame}
}

// Open tells the game so far, where no board is drawn at each turn.
func (c *contest[C, A]) Open() {
	if c.Console.Redraws() {
		return
	}
	c.Heading(c.Entry.Title)
	c.Console.Say(c.introduction()...)
	c.listRounds()
	c.Console.Blank()
}

func (c *contest[C, A]) listRounds() {
	if round := c.state.Computer; round != nil {
		if secret, typed := round.Secret(); typed {
			c.Console.Say(secretTyped.With(c.rules.ShowCode(secret)))
		}
		if round.Played() == 0 {
			c.Console.Say(c.answeringTip())
		}
		c.Console.Say(listHistory(c.Console, c.computerRules, theirAttempts.With(c.Words.Many), round)...)
	}
	if c.guesser != nil {
		c.Console.Say(listHistory(c.Console, c.rules, yourAttempts.With(c.Words.Many), c.state.Player)...)
	}
}

// sayHistory lists the attempts so far, or says that there is none.
func (c *contest[C, A]) sayHistory() {
	if c.listRounds(); !c.begun() {
		c.Console.Say(c.Words.Played.With(0).Between("", "."))
	}
}

func listHistory[C, A Row](c *console.Console, rules Rules[C, A], title text.Message, round *guessing.Round[C, A]) []text.Message {
	if round.Played() == 0 {
		return nil
	}
	lines := []text.Message{title}
	secret, _ := round.Secret()
	for i, turn := range round.History() {
		lines = append(lines, unbroken(c, numberedGuess.With(i+1, rules.ShowCode(turn.Guess)), rules.ShowTurnAnswer(secret, turn)))
	}
	return lines
}

// redraw draws the boards on a terminal, and leaves some rows free below them.
func (c *contest[C, A]) redraw(free int) {
	if !c.Console.Redraws() {
		return
	}
	_, over := c.Result()
	drawScreen(c.ActiveGame, c.introduction(), free, c.panel(over))
	if c.RecallsAnswer && c.guesser != nil && c.begun() && !over {
		c.Console.Say(c.guesser.lastAnswer())
	}
	if c.answering() && c.state.Computer.Played() == 0 {
		c.Console.Say(c.answeringTip())
	}
}

// panel returns the boards of both sides. While the player guesses, their notes
// take the place of the computer's board.
func (c *contest[C, A]) panel(over bool) Panel {
	if c.awaitsSecret() {
		return nil
	}
	computer := boardPanel(c.Console, c.computerRules, Board[C, A]{Title: computerSeeks, Round: c.state.Computer, Revealed: true, Pending: c.proposal})
	if c.guesser == nil {
		return computer
	}
	open := !over && !c.answering()
	player := boardPanel(c.Console, c.rules, Board[C, A]{Title: youSeek, Round: c.state.Player, Revealed: over, Open: open})
	switch grid := c.guesser.Notes.Grid(); {
	case open && len(grid) > 0:
		return WithGrid(c.Console, player, grid)
	case c.state.Computer == nil:
		return player
	}
	return sideBySide(c.Console, player, computer)
}

func (c *contest[C, A]) answeringTip() text.Message {
	if _, typed := c.typedSecret(); typed {
		return enterAnswers
	}
	return secretInHead
}
