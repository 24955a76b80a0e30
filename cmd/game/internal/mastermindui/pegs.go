package mastermindui

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

func showColor(c *console.Console, color mastermind.Color) text.Message {
	const black, white = 16, 231
	ink := [...]struct{ letter, ground console.Shade }{
		{white, 160}, {black, 40}, {white, 26}, {black, 226}, {black, 208}, {white, 91}, {black, 51}, {white, 94},
	}[color]
	return c.Paint(console.Ink(ink.letter, ink.ground), text.Literal(color))
}

// colorLegend names the colours, a few to a line: "R = Rouge, V = Vert".
func colorLegend(c *console.Console, colors, perLine int, indent string) text.Message {
	if c.Width() < play.WideScreen {
		perLine = min(perLine, 3)
	}
	var names, lines []text.Message
	for color := range mastermind.Color(colors) {
		names = append(names, text.Join(" = ", showColor(c, color), colorNames[color]))
	}
	for line := range slices.Chunk(names, perLine) {
		lines = append(lines, text.Join(", ", line...).Between(indent, ""))
	}
	return text.Join("\n", lines...)
}

// letters lists the colours in play: "R, V, B".
func (g pegGame) letters() text.Message {
	var letters []text.Message
	for color := range mastermind.Color(g.Colors) {
		letters = append(letters, showColor(g.t.Console, color))
	}
	return text.Join(", ", letters...)
}

func (g pegGame) ShowCode(code mastermind.Code) text.Message {
	var pegs, names []text.Message
	for i := range code.Len() {
		pegs, names = append(pegs, showColor(g.t.Console, code.At(i))), append(names, colorNames[code.At(i)])
	}
	return g.t.SpelledOut(text.Join("", pegs...), names)
}

func (g pegGame) ShowAnswer(feedback mastermind.Feedback) text.Message {
	return g.countsLabel().With(feedback.Exact, feedback.Misplaced)
}

func (g pegGame) countsLabel() text.Message {
	const longestLine = len("12. RVBJOP - Bien places : 3, Mal places : 1")
	if g.t.Console.Width() <= longestLine && !g.t.Console.Plain {
		return shortCounts
	}
	return longCounts
}

func (g pegGame) showsMarks() bool { return g.Hints != mastermind.NumericHints && !g.t.Console.Plain }

func (g pegGame) ShowHint(secret mastermind.Code, turn mastermind.Turn) text.Message {
	switch {
	case g.Hints == mastermind.EasyHints && g.t.Console.Plain:
		return markNames(mastermind.PlacedMarks(secret, turn.Guess))
	case g.Hints == mastermind.EasyHints:
		return text.Literal(mastermind.PlacedMarks(secret, turn.Guess))
	case g.showsMarks():
		return text.Literal(mastermind.SortedMarks(turn))
	}
	return g.ShowAnswer(turn.Answer)
}

func markNames(marks mastermind.Marks) text.Message {
	names := [...]text.Message{
		mastermind.Absent: markAbsent, mastermind.Misplaced: markMisplaced, mastermind.Exact: markExact,
	}
	var words []text.Message
	for i := range marks.Len() {
		words = append(words, names[marks.At(i)])
	}
	return text.Join(", ", words...)
}

// historyLines returns a numbered line for each turn of a round.
func (g pegGame) historyLines(round *mastermind.Round) []text.Message {
	secret, _ := round.Secret()
	var lines []text.Message
	for i, turn := range round.History() {
		lines = append(lines, historyLine.With(i+1, g.ShowCode(turn.Guess), g.ShowHint(secret, turn)))
	}
	return lines
}

// What the player reads.
var (
	// colorNames names the colours of Mastermind, in their order.
	colorNames = [...]text.Message{
		{FR: "Rouge", EN: "Red"}, {FR: "Vert", EN: "Green"}, {FR: "Bleu", EN: "Blue"}, {FR: "Jaune", EN: "Yellow"},
		{FR: "Orange", EN: "Orange"}, {FR: "Violet", EN: "Purple"}, {FR: "Cyan", EN: "Cyan"}, {FR: "Marron", EN: "Brown"},
	}
	longCounts    = text.Message{FR: "Bien placés : {0}, Mal placés : {1}", EN: "Well placed: {0}, Misplaced: {1}"}
	shortCounts   = text.Message{FR: "Bien : {0}, Mal : {1}", EN: "Well: {0}, Misplaced: {1}"}
	markExact     = text.Message{FR: "bien placé", EN: "well placed"}
	markMisplaced = text.Message{FR: "mal placé", EN: "misplaced"}
	markAbsent    = text.Message{FR: "absent", EN: "absent"}
)
