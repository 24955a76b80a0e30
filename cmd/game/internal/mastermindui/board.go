package mastermindui

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// spacing is one way to draw a row of the board on a terminal.
type spacing struct {
	pegMargin, pegGap string
	keyMargin, keyGap string
	gap               string // between the pegs, the key pegs and the counts
	longCounts        bool   // the counts are named
	countsOnly        bool   // the counts replace the key pegs
}

// spacings go from the widest to the narrowest.
var spacings = []spacing{
	{pegMargin: " ", pegGap: " ", keyMargin: " ", keyGap: " ", gap: "  ", longCounts: true},
	{pegMargin: " ", pegGap: " ", keyMargin: " ", keyGap: " ", gap: "  "},
	{pegMargin: " ", pegGap: " ", keyMargin: " ", gap: " "},
	{pegMargin: " ", keyMargin: " ", gap: " "},
	{gap: " "},
	{gap: " ", countsOnly: true},
}

// Layout chooses by the width of a row with its counts, whatever the hints, so
// that both sides of a duel look the same.
func (g pegGame) Layout(width int) contest.Layout[mastermind.Code, mastermind.Feedback] {
	c := g.t.Console
	code, _ := mastermind.NewCode(make([]mastermind.Color, g.Pegs)...)
	counted := g
	counted.Hints = mastermind.NumericHints
	s := spacings[len(spacings)-1]
	for _, wider := range slices.Backward(spacings) {
		if c.Columns(counted.drawTurn(wider, mastermind.Code{}, mastermind.Turn{Guess: code})) <= width {
			s = wider
		}
	}
	return contest.Layout[mastermind.Code, mastermind.Feedback]{
		Code: func(code mastermind.Code) text.Message { return g.drawPegs(s, code) },
		Turn: func(secret mastermind.Code, turn mastermind.Turn) text.Message { return g.drawTurn(s, secret, turn) },
		Blank: func(symbol string) text.Message {
			hole := c.Paint(console.Faint, text.Literal(symbol).Between(s.pegMargin, s.pegMargin))
			return text.Join(s.pegGap, slices.Repeat([]text.Message{hole}, g.Pegs)...)
		},
	}
}

// fullLayout is that of a board that has the screen to itself.
func (g pegGame) fullLayout() contest.Layout[mastermind.Code, mastermind.Feedback] {
	return g.Layout(g.t.Console.Width() - contest.NumberWidth)
}

func (g pegGame) drawPegs(s spacing, code mastermind.Code) text.Message {
	c, pegs := g.t.Console, make([]text.Message, code.Len())
	for i := range pegs {
		pegs[i] = c.Paint(pegStyle(code.At(i)), letter(c, code.At(i)).Between(s.pegMargin, s.pegMargin))
	}
	return text.Join(s.pegGap, pegs...)
}

func (g pegGame) drawTurn(s spacing, secret mastermind.Code, turn mastermind.Turn) text.Message {
	parts := []text.Message{g.drawPegs(s, turn.Guess)}
	numeric := g.Hints == mastermind.NumericHints
	if !numeric || !s.countsOnly {
		parts = append(parts, g.drawKeys(s, g.marks(secret, turn)))
	}
	if numeric && s.longCounts {
		parts = append(parts, longCounts.With(turn.Answer.Exact, turn.Answer.Misplaced))
	} else if numeric {
		parts = append(parts, g.TypeAnswer(turn.Answer))
	}
	return text.Join(s.gap, parts...)
}

func (g pegGame) drawKeys(s spacing, marks mastermind.Marks) text.Message {
	keys := make([]text.Message, marks.Len())
	for i := range keys {
		keys[i] = text.Literal(marks.At(i))
	}
	return onTray(g.t.Console, text.Join(s.keyGap, keys...).Between(s.keyMargin, s.keyMargin))
}

// onTray draws key pegs in black on white. In a dark terminal's own colours, ●
// would look white and ○ black.
func onTray(c *console.Console, keys text.Message) text.Message {
	const black, white = 16, 255
	return c.Paint(console.Ink(black, white).Or(console.Black, console.White), keys)
}

// keysLegend explains the marks, where the screen shows some.
func (g pegGame) keysLegend() []text.Message {
	c := g.t.Console
	if !contest.Drawn(c) && !g.showsMarks() {
		return nil
	}
	margin := ""
	if c.Colored() && c.Width() >= play.WideScreen {
		margin = " "
	}
	key := func(mark mastermind.Mark, name text.Message) text.Message {
		return text.Join(" ", onTray(c, text.Literal(mark).Between(margin, margin)), name)
	}
	return []text.Message{text.Join(", ", key(mastermind.Exact, markExact), key(mastermind.Misplaced, markMisplaced), key(mastermind.Absent, markAbsent))}
}
