package assistant

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

func (a *assistant) Help() []text.Message {
	example := a.typedLine(a.ExampleCode(), mastermind.Feedback{Exact: 1})
	return slices.Concat([]text.Message{introduction.With(a.Pegs, example)}, a.Legend(), []text.Message{tip})
}

// typedLine returns a guess and its answer in the shortest form that the player may type.
func (a *assistant) typedLine(guess mastermind.Code, answer mastermind.Feedback) text.Message {
	letters := make([]text.Message, guess.Len())
	for i := range letters {
		letters[i] = a.Letter(guess.At(i))
	}
	return text.Join(" ", text.Join("", letters...), a.TypeFeedback(answer))
}

// drawLines redraws a terminal; elsewhere it adds only the new lines.
func (a *assistant) drawLines() {
	const otherRows = 9 // the banner, the advice and the prompt
	c, board := a.Console, pegs.NewBoard(a.round().History())
	lines := a.Draw(board)
	if c.Redraws() {
		panel := func(width, _ int) []text.Message { return a.DrawIn(board, width) }
		lines = contest.WithGrid(c, panel, a.guesser.Notes.Grid())(c.Width(), c.Height())
	}
	drawTop := func() {
		a.active.Heading(a.active.Entry.Title)
		if help := a.Help(); contest.RowsOf(c, slices.Concat(help, lines)...)+a.guesser.PendingRows()+otherRows <= c.Height() {
			c.Say(help...)
		} else {
			c.Say(a.Legend()...)
		}
		c.Blank()
		a.opened, a.said = true, 0
	}
	if !c.Refresh(drawTop) && !a.opened {
		drawTop()
	}
	c.Say(lines[a.said:]...)
	a.said = a.round().Played()
}

func (a *assistant) listSecrets(console.Line) error {
	c := a.Console
	secrets, err := solver.Remaining(a.Rules, a.round().History())
	if err != nil {
		return err
	}
	const gap = "  "
	perLine := 1
	if a.Alphabet.Kind() != mastermind.WordSymbols {
		perLine = console.Pick(c, max(c.Width()/(c.Columns(a.ShowCode(secrets[0]))+len(gap)), 1), 10, 1)
	}
	c.Say(secretsLeft.With(len(secrets)))
	c.List(func(yield func(text.Message) bool) {
		for codes := range slices.Chunk(secrets, perLine) {
			var shown []text.Message
			for _, code := range codes {
				shown = append(shown, a.ShowCode(code))
			}
			if !yield(text.Join(gap, shown...)) {
				return
			}
		}
	})
	return nil
}

func (a *assistant) Close() error {
	a.drawLines()
	a.Console.Say(play.ReviewTip)
	if a.round().Status() == guessing.Found {
		a.Console.Say(a.Console.Paint(console.Good, found.With(pegs.AttemptCount.With(a.round().Played()))))
	}
	return nil
}
