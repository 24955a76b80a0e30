// Package pegs names, reads and draws the pegs, the feedback and the boards of
// Mastermind, in any alphabet. Every mode and lesson of the game goes through it.
package pegs

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// View is a game's rules and alphabet, as one console shows them. Saves hold a
// code in its String form whatever the alphabet: the rules' ParseCode reads that,
// and [View.ReadCode] reads what a player types.
type View struct {
	Console *console.Console
	mastermind.Variant
	Alphabet mastermind.Alphabet
	// Printed is set for a page that people read, whose letters follow its language.
	Printed bool
}

// NewView returns the view of a game played with colours.
func NewView(c *console.Console, rules mastermind.Rules) View {
	return View{Console: c, Variant: mastermind.Variant{Rules: rules}, Alphabet: mastermind.Colors(rules.Colors)}
}

func (v View) kind() mastermind.SymbolKind { return v.Alphabet.Kind() }

// Letter returns the one character that stands for a symbol. Scripts read the
// French letters of the colours in any language, so the English ones are for a terminal.
func (v View) Letter(color mastermind.Color) text.Message {
	if v.kind() == mastermind.ColorSymbols && (v.Printed || v.Console.Redraws()) {
		return colorLetters[color]
	}
	return text.Literal(v.Alphabet.Label(color))
}

// Name returns a symbol in full: "Rouge", "7" or "lune".
func (v View) Name(color mastermind.Color) text.Message {
	if v.kind() == mastermind.ColorSymbols {
		return colorNames[color]
	}
	return text.Literal(v.Alphabet.Name(color))
}

// TypeColor returns a symbol as a player would type it: "R", "7" or "lune".
func (v View) TypeColor(color mastermind.Color) text.Message {
	if v.kind() == mastermind.WordSymbols {
		return v.Name(color)
	}
	return v.Letter(color)
}

// ShowColor is [View.TypeColor], painted.
func (v View) ShowColor(color mastermind.Color) text.Message {
	return v.Paint(color, v.TypeColor(color))
}

// Paint draws a text as a peg of some symbol.
func (v View) Paint(color mastermind.Color, m text.Message) text.Message {
	if v.kind() != mastermind.ColorSymbols {
		return v.Console.Paint(console.Bold, m)
	}
	// Both colours are set, so that a peg reads on any background.
	const black, white, bright = 16, 231, console.White + console.Bright
	return v.Console.Paint([...]console.Style{
		mastermind.Red:     console.Ink(white, 160).Or(bright, console.Red),
		mastermind.Green:   console.Ink(black, 40).Or(console.Black, console.Green),
		mastermind.Blue:    console.Ink(white, 26).Or(bright, console.Blue),
		mastermind.Yellow:  console.Ink(black, 226).Or(console.Yellow+console.Bright, console.Black),
		mastermind.Orange:  console.Ink(black, 208).Or(console.Black, console.Yellow),
		mastermind.Purple:  console.Ink(white, 91).Or(bright, console.Magenta),
		mastermind.Cyan:    console.Ink(black, 51).Or(console.Black, console.Cyan),
		mastermind.Brown:   console.Ink(white, 94).Or(console.Yellow, console.Black),
		mastermind.Fuchsia: console.Ink(black, 206).Or(console.Magenta+console.Bright, console.Black),
		mastermind.White:   console.Ink(black, 253).Or(console.Black, console.White),
	}[color], m)
}

// TypeCode returns a code as a player would type it.
func (v View) TypeCode(code mastermind.Code) text.Message {
	return text.Join(v.separator(), eachPeg(code, v.TypeColor)...)
}

// ShowCode is [View.TypeCode], painted. A screen reader gets the colours' names too.
func (v View) ShowCode(code mastermind.Code) text.Message {
	row := text.Join(v.separator(), eachPeg(code, v.ShowColor)...)
	switch {
	case !v.Console.Plain || v.kind() == mastermind.WordSymbols:
		return row
	case v.kind() == mastermind.DigitSymbols: // joined, they would be read as one number
		return text.Join(" ", eachPeg(code, v.Name)...)
	}
	return text.Join(" ", row, text.Join(", ", eachPeg(code, v.Name)...).Between("(", ")"))
}

func (v View) separator() string {
	if v.kind() == mastermind.WordSymbols {
		return " "
	}
	return ""
}

func eachPeg(code mastermind.Code, show func(mastermind.Color) text.Message) []text.Message {
	shown := make([]text.Message, code.Len())
	for i := range shown {
		shown[i] = show(code.At(i))
	}
	return shown
}

func (v View) eachSymbol(show func(mastermind.Color) text.Message) []text.Message {
	shown := make([]text.Message, v.Colors)
	for i := range shown {
		shown[i] = show(mastermind.Color(i))
	}
	return shown
}

// ExampleCode returns a code that is valid as a guess and as a secret.
func (v View) ExampleCode() mastermind.Code {
	colors := make([]mastermind.Color, v.Pegs)
	for i := range colors {
		colors[i] = mastermind.Color(i % v.Colors)
	}
	code, _ := mastermind.NewCode(colors...) // the rules are valid
	return code
}

// Example is [View.ExampleCode] as it is typed.
func (v View) Example() text.Message { return v.TypeCode(v.ExampleCode()) }

// Symbols lists the symbols in play: "R, V, B", "0 à 9" or "lune, soleil".
func (v View) Symbols() text.Message { return v.symbols(v.ShowColor) }

func (v View) symbols(show func(mastermind.Color) text.Message) text.Message {
	if v.kind() == mastermind.DigitSymbols {
		return digitRange.With(v.Colors - 1)
	}
	return text.Join(", ", v.eachSymbol(show)...)
}

// SymbolsIn is [View.Symbols], shortened if it is wider than some columns.
func (v View) SymbolsIn(width int) text.Message {
	letters := v.eachSymbol(func(color mastermind.Color) text.Message { return v.Paint(color, v.Letter(color)) })
	for _, list := range []text.Message{v.Symbols(), text.Join(", ", letters...)} {
		if v.Console.Columns(list) <= width || !v.Console.Redraws() {
			return list
		}
	}
	return text.Join("", letters...)
}

// Legend names the letters, in as few rows as suit the screen: "R = Rouge, V = Vert".
// Digits need none.
func (v View) Legend() []text.Message {
	perRow := 4
	if v.Console.Redraws() && v.Colors != 7 && v.Colors != 8 {
		perRow = min(v.Colors, 6)
	}
	if v.Colors > mastermind.MaxColors {
		perRow = 5
	}
	return v.LegendBy(perRow)
}

// LegendBy is [View.Legend] with at most so many symbols to a row.
func (v View) LegendBy(perRow int) (rows []text.Message) {
	if v.kind() == mastermind.DigitSymbols {
		return nil
	}
	c := v.Console
	names := v.eachSymbol(func(color mastermind.Color) text.Message {
		return text.Join(" = ", v.Paint(color, v.Letter(color)), v.Name(color))
	})
	if c.Width() < play.WideScreen {
		perRow = min(perRow, 3)
	}
	for ; perRow > 0; perRow-- {
		rows = nil
		for row := range slices.Chunk(names, perRow) {
			rows = append(rows, text.Join(", ", row...))
		}
		if !slices.ContainsFunc(rows, func(row text.Message) bool { return c.Columns(row) > c.Width() }) {
			break
		}
	}
	return rows
}
