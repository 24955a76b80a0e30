// Package lesson teaches chess from nothing, with short exercises on the board.
//
// A [Lesson] is data, read from a text file that a teacher can edit. The package
// holds the rules of its exercises: an [Attempt] accepts any move that meets the
// [Goal], and answers a wrong one with a [Mistake], which has a typed reason and the
// reply that shows it. Putting that in words is left to the program.
package lesson

import (
	"embed"
	"fmt"
	"io/fs"

	"example.com/game/pkg/chess"
)

// Text is a few sentences, in French and in English.
type Text struct{ FR, EN string }

// Lesson is one idea, and the exercises that practise it.
type Lesson struct {
	// Names choose the lesson. The first is its identifier, and never changes.
	Names []string
	Title Text
	// Introduction explains the idea, and Summary recalls it at the end.
	Introduction, Summary Text
	Exercises             []Exercise
}

// Exercise is a board and something to do on it. The player has the side to move.
type Exercise struct {
	Position chess.Sandbox
	// LastMove led to the position, unless it is the zero Move.
	LastMove chess.Move
	Stars    []chess.Square
	Goal     Goal
	// Answer is the teacher's solution, with the opponent's replies. It is empty
	// where there is no move to find, or a shortest path is the solution.
	Answer []chess.Move
	// Task says what to do, Hint how to think about it, and Comment, if any, what
	// the solution shows.
	Task, Hint, Comment Text
}

//go:embed lessons/*.txt
var files embed.FS

// All reads the lessons that come with the package, in the order to follow. It fails
// only if a file was edited wrongly, with an error that wraps a [*SyntaxError].
func All() ([]Lesson, error) {
	paths, err := fs.Glob(files, "lessons/*.txt")
	if err != nil {
		return nil, err
	}
	lessons := make([]Lesson, len(paths))
	for i, path := range paths {
		data, err := files.ReadFile(path)
		if err == nil {
			lessons[i], err = Parse(string(data))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return lessons, nil
}
