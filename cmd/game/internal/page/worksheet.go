package page

import (
	"html/template"
	"io"
	"io/fs"
	"slices"

	"example.com/game/cmd/game/internal/text"
)

// puzzlesPerSheet is how many puzzles an A4 page holds.
const puzzlesPerSheet = 6

// Worksheet is puzzles to print, followed on a new page by their key.
type Worksheet[T any] struct {
	// Rule says in two sentences what to do.
	Title, Rule text.Message
	Puzzles     []Puzzle[T]
	// Definitions is trusted markup that the puzzles' pictures share.
	Definitions template.HTML
	// Files holds templates, as [Page.Files] does. They define "puzzle" and
	// "reasoning" for a T, and may define "puzzle style" and "legend".
	Files fs.FS
}

// Puzzle is one box of a worksheet.
type Puzzle[T any] struct {
	// Heading opens the box, and Answer the puzzle's part of the key.
	Heading, Answer text.Message
	Content         T
}

type numbered[T any] struct {
	Number int
	Puzzle[T]
}

type worksheetData[T any] struct {
	Worksheet[T]
	Sheets              [][]numbered[T]
	NameLabel, KeyTitle text.Message
}

// Write writes the worksheet in a language.
func (s Worksheet[T]) Write(w io.Writer, language text.Language) error {
	puzzles := make([]numbered[T], len(s.Puzzles))
	for i, puzzle := range s.Puzzles {
		puzzles[i] = numbered[T]{i + 1, puzzle}
	}
	data := worksheetData[T]{s, slices.Collect(slices.Chunk(puzzles, puzzlesPerSheet)), nameLabel, keyTitle.With(s.Title)}
	return Page[worksheetData[T]]{s.Title, data, s.Files}.write(w, language, "frame.html", "worksheet.html")
}
