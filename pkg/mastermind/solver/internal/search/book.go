package search

import (
	"embed"
	"fmt"
	"strings"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// The book holds, in a file for each size, the positions in which a longer search
// found a better guess than the expert's. A line is a history in normal form and
// the guess, such as "RRVVB=1,0 RJJOO=0,1: BPVVP". TestWriteBook writes it.
//
//go:embed book
var book embed.FS

// bookFile returns the path of the space's part of the book.
func (s *Space) bookFile() string {
	if s.rules.DistinctGuesses {
		return fmt.Sprintf("book/%dx%d-distinct.txt", s.pegs, s.rules.Colors)
	}
	if s.rules.NoRepeats {
		return fmt.Sprintf("book/%dx%d-no-repeats.txt", s.pegs, s.rules.Colors)
	}
	return fmt.Sprintf("book/%dx%d.txt", s.pegs, s.rules.Colors)
}

// readBook returns the guesses of the book, by [bookKey].
func (s *Space) readBook() map[string]kernel.Code {
	text, _ := book.ReadFile(s.bookFile()) // most sizes need none
	guesses := map[string]kernel.Code{}
	for line := range strings.Lines(string(text)) {
		key, letters, _ := strings.Cut(line, ":")
		if guess, err := s.rules.ParseCode(letters); err == nil {
			guesses[key] = kernel.Pack(guess)
		}
	}
	return guesses
}

func bookKey(normal []Turn) string {
	turns := make([]string, len(normal))
	for i, turn := range normal {
		turns[i] = turn.Guess.Unpack().String() + "=" + turn.Answer.Feedback().String()
	}
	return strings.Join(turns, " ")
}
