package screens

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

func (s *Session) showColor(color mastermind.Color) text.Message {
	const black, white = 16, 231
	ink := [...]struct{ letter, ground console.Shade }{
		{white, 160}, {black, 40}, {white, 26}, {black, 226}, {black, 208}, {white, 91}, {black, 51}, {white, 94},
	}[color]
	return s.Console.Paint(console.Ink(ink.letter, ink.ground), text.Literal(color))
}

// colorLegend names the colours, a few to a line: "R = Rouge, V = Vert".
func (s *Session) colorLegend(colors, perLine int, indent string) text.Message {
	if s.Console.Width() < wideScreen {
		perLine = min(perLine, 3)
	}
	var names, lines []text.Message
	for color := range mastermind.Color(colors) {
		names = append(names, text.Join(" = ", s.showColor(color), text.ColorNames[color]))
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
		letters = append(letters, g.t.showColor(color))
	}
	return text.Join(", ", letters...)
}

func (g pegGame) showCode(code mastermind.Code) text.Message {
	var pegs, names []text.Message
	for i := range code.Len() {
		pegs, names = append(pegs, g.t.showColor(code.At(i))), append(names, text.ColorNames[code.At(i)])
	}
	return g.t.spelledOut(text.Join("", pegs...), names)
}

func (g pegGame) showAnswer(feedback mastermind.Feedback) text.Message {
	return g.countsLabel().With(feedback.Exact, feedback.Misplaced)
}

func (g pegGame) countsLabel() text.Message {
	const longestLine = len("12. RVBJOP - Bien places : 3, Mal places : 1")
	if g.t.Console.Width() <= longestLine && !g.t.Console.Plain {
		return text.ShortCounts
	}
	return text.Counts
}

func (g pegGame) showsMarks() bool { return g.Hints != mastermind.NumericHints && !g.t.Console.Plain }

func (g pegGame) showHint(secret mastermind.Code, turn mastermind.Turn) text.Message {
	switch {
	case g.Hints == mastermind.EasyHints && g.t.Console.Plain:
		return markNames(mastermind.PlacedMarks(secret, turn.Guess))
	case g.Hints == mastermind.EasyHints:
		return text.Literal(mastermind.PlacedMarks(secret, turn.Guess))
	case g.showsMarks():
		return text.Literal(mastermind.SortedMarks(turn))
	}
	return g.showAnswer(turn.Answer)
}

func markNames(marks mastermind.Marks) text.Message {
	names := [...]text.Message{
		mastermind.Absent: text.MarkAbsent, mastermind.Misplaced: text.MarkMisplaced, mastermind.Exact: text.MarkExact,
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
		lines = append(lines, text.HistoryLine.With(i+1, g.showCode(turn.Guess), g.showHint(secret, turn)))
	}
	return lines
}
