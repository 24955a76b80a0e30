package mastermindui

import (
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

func (g *puzzleGame) Help() []text.Message {
	return []text.Message{puzzleHelp.With(puzzle.MaxLevel), g.Game.Help()}
}

func (g *puzzleGame) Open() { g.draw() }

// draw shows the puzzle, and as many of the latest replies as fit under it.
func (g *puzzleGame) draw() {
	const bannerAndPrompt = 4 // rows
	c := g.t.Console
	g.t.Heading(puzzleTitle.With(g.puzzle.Level))
	var board []text.Message
	if len(g.replies) == 0 || !contest.Drawn(c) { // later, a terminal needs the room
		board = append(board, puzzleTask.With(g.Pegs))
	}
	blank := []text.Message{text.Literal("")}
	board = append(board, g.Legend()...)
	board = slices.Concat(board, blank, g.Draw(pegs.BoardOf(g.clues, g.Hints).Closed()), blank)
	if g.t.Config.Developer {
		board = append(board, contest.DeveloperSecret.With(g.TypeCode(g.puzzle.Secret)))
	}
	if len(g.replies) == 0 {
		board = append(board, puzzleTip)
	}
	c.Say(board...)
	room := c.Height() - bannerAndPrompt - rowsOf(c, board...)
	for g.said = len(g.replies); g.said > 0; g.said-- {
		if room -= rowsOf(c, g.replies[g.said-1]); room < 0 && g.said < len(g.replies) {
			break
		}
	}
	g.sayReplies()
}

func rowsOf(c *console.Console, messages ...text.Message) int {
	return len(c.Wrap(text.Join("\n", messages...), c.Width()))
}

func (g *puzzleGame) sayReplies() {
	g.t.Console.Say(g.replies[g.said:]...)
	g.said = len(g.replies)
}

func (g *puzzleGame) Close() error {
	c := g.t.Console
	result, _ := g.Result()
	c.Say(reasoningTip)
	g.t.SayOutcome(result.Outcome)
	c.Say(contest.SecretWas.With(g.ShowCode(g.puzzle.Secret)))
	switch level, toRise := g.after.Level(), g.after.ToRise(); {
	case level > g.before.Level():
		c.Say(c.Paint(console.Good, levelReached.With(level)))
	case g.status == guessing.Found && toRise > 0 && !g.t.Settings.Developer:
		c.Say(levelAhead.With(toRise, level, level+1))
	}
	return nil
}

// Review is "analyse": the whole reasoning, step by step.
func (g *puzzleGame) Review() error {
	c := g.t.Console
	c.Say(reasoningTitle)
	c.Say(g.Draw(pegs.BoardOf(g.clues, g.Hints).Closed())...)
	c.Blank()
	for known := []deduce.Fact(nil); ; {
		step, err := deduce.Next(g.Rules, g.puzzle.Clues, known)
		if errors.Is(err, deduce.ErrNothingNew) {
			return nil
		} else if err != nil {
			return err
		}
		c.Say(g.Explain(step, g.puzzle.Clues))
		known = append(known, step.Facts...)
	}
}
