package mastermindui

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// letter returns a colour's letter. Scripts read the French ones in any language,
// so the English ones are for a terminal.
func letter(c *console.Console, color mastermind.Color) text.Message {
	if contest.Drawn(c) {
		return colorLetters[color]
	}
	return text.Literal(color)
}

// pegStyle sets both of a peg's colours, so that it reads on any background.
func pegStyle(color mastermind.Color) console.Style {
	const black, white, bright = 16, 231, console.White + console.Bright
	return [...]console.Style{
		mastermind.Red:    console.Ink(white, 160).Or(bright, console.Red),
		mastermind.Green:  console.Ink(black, 40).Or(console.Black, console.Green),
		mastermind.Blue:   console.Ink(white, 26).Or(bright, console.Blue),
		mastermind.Yellow: console.Ink(black, 226).Or(console.Yellow+console.Bright, console.Black),
		mastermind.Orange: console.Ink(black, 208).Or(console.Black, console.Yellow),
		mastermind.Purple: console.Ink(white, 91).Or(bright, console.Magenta),
		mastermind.Cyan:   console.Ink(black, 51).Or(console.Black, console.Cyan),
		mastermind.Brown:  console.Ink(white, 94).Or(console.Yellow, console.Black),
	}[color]
}

func showColor(c *console.Console, color mastermind.Color) text.Message {
	return c.Paint(pegStyle(color), letter(c, color))
}

// legendWidth returns how many colours to name on a line of a game's heading.
func legendWidth(c *console.Console, colors int) int {
	if contest.Drawn(c) && colors <= 6 {
		return colors
	}
	return 4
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

func (g pegGame) TypeCode(code mastermind.Code) text.Message {
	var letters []text.Message
	for i := range code.Len() {
		letters = append(letters, letter(g.t.Console, code.At(i)))
	}
	return text.Join("", letters...)
}

func (pegGame) TypeAnswer(feedback mastermind.Feedback) text.Message {
	return text.Join(" ", text.Literal(feedback.Exact), text.Literal(feedback.Misplaced))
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
	case g.showsMarks():
		return text.Literal(g.marks(secret, turn))
	case g.Hints.Placed():
		return markNames(g.marks(secret, turn))
	}
	return g.ShowAnswer(turn.Answer)
}

// marks returns a turn's hints. The secret is the zero Code where it is not known.
func (g pegGame) marks(secret mastermind.Code, turn mastermind.Turn) mastermind.Marks {
	if secret.Len() == 0 {
		return mastermind.SortedMarks(turn)
	}
	return g.Hints.Marks(secret, turn.Guess)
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
		line := historyLine.With(i+1, g.ShowCode(turn.Guess), g.ShowHint(secret, turn))
		if contest.Drawn(g.t.Console) {
			line = contest.Numbered(i+1, g.fullLayout().Turn(secret, turn))
		}
		lines = append(lines, line)
	}
	return lines
}
