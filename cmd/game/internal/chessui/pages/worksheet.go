package pages

import (
	"html/template"
	"io"
	"io/fs"

	"example.com/game/cmd/game/internal/page"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/svg"
)

// Worksheet is chess puzzles to print. With no title, it gets a plain one.
type Worksheet struct {
	Title   text.Message
	Puzzles []Puzzle
}

// Puzzle is a position to solve, and its part of the key.
type Puzzle struct {
	Position       chess.Position
	LastMove       chess.Move
	Goal, Solution text.Message
	Reasoning      []text.Message
}

type puzzleData struct {
	Picture     template.HTML
	AnswerLabel text.Message
	Reasoning   []text.Message
}

// Write writes the worksheet in a language. Each board is seen from the side to move.
func (s Worksheet) Write(w io.Writer, language text.Language) error {
	files, err := fs.Sub(templates, "worksheet")
	if err != nil {
		return err
	}
	sheet := page.Worksheet[puzzleData]{Title: s.Title, Rule: worksheetRule, Definitions: template.HTML(svg.Definitions()), Files: files}
	if s.Title.IsZero() {
		sheet.Title = worksheetTitle
	}
	for _, p := range s.Puzzles {
		picture := Described(svg.Picture{Diagram: diagram.Of(p.Position, p.LastMove, p.Position.Turn())}, language)
		sheet.Puzzles = append(sheet.Puzzles, page.Puzzle[puzzleData]{
			Heading: p.Goal, Answer: p.Solution, Content: puzzleData{template.HTML(picture.Inline()), answerLabel, p.Reasoning},
		})
	}
	return sheet.Write(w, language)
}
