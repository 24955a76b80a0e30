package notebook

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/clue"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/notes"
)

const crossSign = "x"

// Grid returns the rows to draw beside the board, or nil while the notes are hidden.
// Until the first mark, a last row says how to make one.
func (n *Notebook) Grid() []text.Message {
	if !n.shown {
		return nil
	}
	grid := rows(n.View, n.sheet)
	if len(n.sheet.Marked()) == 0 {
		grid = append(grid, n.Console.Paint(console.Faint, text.Join(", ", n.crossExample(), n.fixExample())))
	}
	return grid
}

// rows draws some notes: the numbers of the places, then a row for each symbol.
func rows(v pegs.View, sheet *notes.Sheet) []text.Message {
	c := v.Console
	width := c.Columns(gridTitle)
	header := []text.Message{gridTitle}
	for place := 1; place <= v.Pegs; place++ {
		header = append(header, text.Literal(place))
	}
	grid := []text.Message{text.Join(" ", header...)}
	for color := range mastermind.Color(v.Colors) {
		letter := v.Paint(color, v.Letter(color))
		signs := [...]text.Message{
			notes.Blank: c.Paint(console.Faint, text.Literal(contest.EmptyPlace)), notes.Crossed: text.Literal(crossSign), notes.Fixed: letter,
		}
		row := []text.Message{c.Pad(v.Paint(color, v.Letter(color).Between(" ", " ")).Between(" ", ""), width)}
		for place := 1; place <= v.Pegs; place++ {
			row = append(row, signs[sheet.Cell(color, place)])
		}
		if count := provedCount(v, sheet, color); !count.IsZero() {
			row = append(row, count)
		}
		grid = append(grid, text.Join(" ", row...))
	}
	return grid
}

// provedCount says how many pegs the clues give a colour, where its cells do not show that.
func provedCount(v pegs.View, sheet *notes.Sheet, color mastermind.Color) text.Message {
	proved := sheet.Proved()
	least, most := proved.Count(color)
	placed, allowed := 0, 0
	for place := 1; place <= v.Pegs; place++ {
		if proved.Knows(deduce.Fact{Kind: deduce.At, Color: color, N: place}) {
			placed++
		}
		if !proved.Knows(deduce.Fact{Kind: deduce.NotAt, Color: color, N: place}) {
			allowed++
		}
	}
	switch {
	case least > placed && least == most:
		return exactCount.With(least)
	case least > placed && most < allowed:
		return countRange.With(least, most)
	case least > placed:
		return leastCount.With(least)
	case most < allowed && !v.NoRepeats:
		return mostCount.With(most)
	}
	return text.Message{}
}

// print shows the notes where no board is drawn: a screen reader gets a sentence for each place.
func (n *Notebook) print() {
	if !n.Console.Plain {
		n.Console.Verbatim(rows(n.View, n.sheet)...)
		return
	}
	for place := 1; place <= n.Pegs; place++ {
		var names []text.Message
		for color := range mastermind.Color(n.Colors) {
			if n.sheet.Cell(color, place) != notes.Crossed {
				names = append(names, n.Name(color))
			}
		}
		choices := text.Alternatives(names)
		switch len(names) {
		case 0:
			choices = allCrossed
		case n.Colors:
			choices = noneCrossed
		}
		n.Console.Say(text.Labelled.With(clue.Place(place), choices))
	}
	for color := range mastermind.Color(n.Colors) {
		if count := provedCount(n.View, n.sheet, color); !count.IsZero() {
			n.Console.Say(text.Labelled.With(n.Name(color), count))
		}
	}
}
