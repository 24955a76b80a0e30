package puzzle

import (
	"bufio"
	"compress/gzip"
	_ "embed" // for the set
	"strings"
	"sync"
)

// packed holds a puzzle a line, by rising rating, as "puzzles pack" writes it.
//
//go:embed puzzles.txt.gz
var packed string

// set unpacks the puzzles on first use. A test shows that none is dropped.
var set = sync.OnceValue(func() (puzzles []Puzzle) {
	unpacked, err := gzip.NewReader(strings.NewReader(packed))
	if err != nil {
		return nil
	}
	for lines := bufio.NewScanner(unpacked); lines.Scan(); {
		if p, err := Parse(lines.Text()); err == nil {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles
})

// All returns the puzzles that come with the package, the easiest first. At each
// of the solver's turns one move alone wins or, in the few for which [Puzzle.Draws]
// is true, saves the game.
func All() []Puzzle {
	puzzles := make([]Puzzle, len(set()))
	for i, p := range set() {
		puzzles[i] = p.clone()
	}
	return puzzles
}
