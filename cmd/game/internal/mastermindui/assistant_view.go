package mastermindui

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

func (a *assistant) Help() []text.Message { return []text.Message{a.introduction()} }

func (a *assistant) introduction() text.Message {
	colors := make([]mastermind.Color, a.Pegs)
	for i := range colors {
		colors[i] = mastermind.Color(i % a.Colors)
	}
	example, _ := mastermind.NewCode(colors...) // the rules are valid
	return text.Join("\n", assistantIntro.With(a.Pegs, a.typedLine(example, mastermind.Feedback{Exact: 1})), a.legend(), assistantTip)
}

func (a *assistant) legend() text.Message {
	if a.board.names == nil {
		colors := colorLegend(a.t.Console, a.Colors, legendWidth(a.t.Console, a.Colors), "")
		return text.Join("\n", append([]text.Message{colors}, a.keysLegend()...)...)
	}
	var names []text.Message
	for color, name := range a.board.names {
		names = append(names, text.Join(" = ", text.Literal(a.board.letters[color]), text.Literal(name)))
	}
	var lines []text.Message
	for line := range slices.Chunk(names, min(max(a.t.Console.Width()/16, 1), 4)) {
		lines = append(lines, text.Join(", ", line...))
	}
	return text.Join("\n", lines...)
}

// typedLine returns a guess and its answer as the player may type them.
func (a *assistant) typedLine(guess mastermind.Code, answer mastermind.Feedback) text.Message {
	row := a.TypeCode(guess)
	if a.board.names != nil {
		row = text.Literal(a.board.spelt(guess))
	}
	return text.Join(" ", row, a.TypeAnswer(answer))
}

// ShowCode names the pegs in full on a board that has its own colours.
func (a *assistant) ShowCode(code mastermind.Code) text.Message {
	if a.board.names == nil {
		return a.pegGame.ShowCode(code)
	}
	var names []text.Message
	for i := range code.Len() {
		names = append(names, text.Literal(a.board.names[code.At(i)]))
	}
	return a.t.Console.Paint(console.Bold, text.Join(" ", names...))
}

func (a *assistant) historyLines(round *mastermind.Round) []text.Message {
	if a.board.names == nil {
		return a.pegGame.historyLines(round)
	}
	var lines []text.Message
	for i, turn := range round.History() {
		lines = append(lines, historyLine.With(i+1, a.ShowCode(turn.Guess), a.ShowAnswer(turn.Answer)))
	}
	return lines
}

// drawLines redraws a terminal; elsewhere it adds only the new lines.
func (a *assistant) drawLines() {
	const otherRows = 9 // the banner, the advice and the prompt
	c, lines := a.t.Console, a.historyLines(a.round)
	drawTop := func() {
		a.t.Heading(a.t.Entry.Title)
		if top := a.introduction(); rowsOf(c, top)+rowsOf(c, lines...)+otherRows <= c.Height() {
			c.Say(top)
		} else {
			c.Say(a.legend())
		}
		c.Blank()
		a.opened, a.shown = true, 0
	}
	if !c.Refresh(drawTop) && !a.opened {
		drawTop()
	}
	c.Say(lines[a.shown:]...)
	a.shown = a.round.Played()
}

// listSecrets is "liste".
func (a *assistant) listSecrets(console.Line) error {
	c := a.t.Console
	secrets, err := solver.Remaining(a.Rules, a.round.History())
	if err != nil {
		return err
	}
	const gap = "  "
	perLine := 1
	if a.board.names == nil {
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
	a.t.Console.Say(play.ReviewTip)
	if a.round.Status() == guessing.Found {
		a.t.Console.Say(a.t.Console.Paint(console.Good, assistantFound.With(a.round.Played())))
	}
	return nil
}
