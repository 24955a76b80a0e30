package puzzlecmd

import (
	"context"
	"embed"
	"html/template"
	"io/fs"

	"example.com/game/cmd/game/internal/mastermindui/clue"
	"example.com/game/cmd/game/internal/page"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

//go:embed worksheet
var files embed.FS

// peg is a symbol on paper. A colour or a word has a shape of its own as well as
// a letter, so that a photocopy tells them apart.
type peg struct {
	Kind         string // the class that paints it
	Shape        int
	Letter, Name text.Message
}

type boxLine struct {
	Number int
	Pegs   []peg
	mastermind.Feedback
}

// box is one puzzle of a worksheet, with its part of the key.
type box struct {
	Lines   []boxLine
	Places  []int
	Symbols []peg
	// Legend names the symbols, where they need it.
	Legend []peg
	Steps  []clue.Explanation
	Labels labels
}

type labels struct{ Line, Guess, Exact, Misplaced, Answer, Notes text.Message }

func (c *command) writeWorksheet(ctx context.Context) error {
	templates, err := fs.Sub(files, "worksheet")
	if err != nil {
		return err
	}
	shapes, err := fs.ReadFile(templates, "shapes.svg")
	if err != nil {
		return err
	}
	sheet := page.Worksheet[box]{Title: c.sheet.Title(), Definitions: template.HTML(shapes), Files: templates}
	if sheet.Title.IsZero() {
		sheet.Title = worksheetTitle
	}
	err = c.draw(ctx, func(p puzzle.Puzzle, w clue.Wording) error {
		w.Printed = true
		content, err := newBox(p, w)
		sheet.Rule = worksheetRule[w.Alphabet.Kind()]
		sheet.Puzzles = append(sheet.Puzzles, page.Puzzle[box]{Heading: boxHeading.With(p.Level), Answer: w.TypeCode(p.Secret), Content: content})
		return err
	})
	if err != nil {
		return err
	}
	// The page's legend is the first box's, and the last puzzle has the most colours.
	sheet.Puzzles[0].Content.Legend = sheet.Puzzles[len(sheet.Puzzles)-1].Content.Legend
	return page.Save(c.Env, c.sheet.Path, sheet.Write)
}

func newBox(p puzzle.Puzzle, w clue.Wording) (box, error) {
	b := box{Labels: boxLabels}
	kind := [...]string{mastermind.ColorSymbols: "color", mastermind.DigitSymbols: "digit", mastermind.WordSymbols: "word"}[w.Alphabet.Kind()]
	for color := range mastermind.Color(w.Colors) {
		symbol := peg{Kind: kind, Shape: int(color), Letter: w.Letter(color), Name: w.Name(color)}
		if w.Alphabet.Kind() == mastermind.DigitSymbols {
			symbol.Shape = 0
		}
		b.Symbols = append(b.Symbols, symbol)
	}
	if w.Alphabet.Kind() != mastermind.DigitSymbols {
		b.Legend = b.Symbols
	}
	for place := range w.Pegs {
		b.Places = append(b.Places, place+1)
	}
	for i, turn := range p.Clues {
		line := boxLine{Number: i + 1, Feedback: turn.Answer}
		for place := range w.Pegs {
			line.Pegs = append(line.Pegs, b.Symbols[turn.Guess.At(place)])
		}
		b.Lines = append(b.Lines, line)
	}
	chain, err := deduce.Explain(p.Rules, p.Clues)
	for _, d := range chain {
		b.Steps = append(b.Steps, w.Explain(d))
	}
	return b, err
}
