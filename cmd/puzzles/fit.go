package main

import (
	"fmt"
	"io"
	"math"

	"example.com/game/pkg/chess/puzzle"
)

// fit writes the rating model that fits the even rows of a file of rated puzzles,
// counted from 0, and reports its error on the odd rows, which it has not seen.
func fit(in io.Reader, out, report io.Writer) error {
	var halves [2][]puzzle.Puzzle
	row := 0
	for record, err := range puzzle.Read(in) {
		if err != nil {
			return err
		}
		if record.Puzzle.Rating == 0 {
			return fmt.Errorf("puzzle %s has no rating", record.ID())
		}
		halves[row%2] = append(halves[row%2], record.Puzzle)
		row++
	}
	if row < 2 {
		return fmt.Errorf("%d puzzles are too few", row)
	}
	model := puzzle.FitRatingModel(halves[0])
	for i, name := range []string{"fitted (even rows)", "held out (odd rows)"} {
		fmt.Fprintf(report, "%s: %d puzzles, off by %.0f points (root mean square)\n", name, len(halves[i]), rootMeanSquare(model, halves[i]))
	}
	_, err := fmt.Fprint(out, model)
	return err
}

func rootMeanSquare(model puzzle.RatingModel, puzzles []puzzle.Puzzle) float64 {
	sum := 0.0
	for _, p := range puzzles {
		miss := float64(model.Rate(p) - p.Rating)
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(puzzles)))
}
