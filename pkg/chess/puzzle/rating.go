package puzzle

import (
	_ "embed" // for the weights
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// The ends of an estimate, which are about those of the puzzles that people have rated.
const lowestEstimate, highestEstimate = 400, 3000

// weights is the model as "puzzles fit" writes it.
//
//go:embed weights.txt
var weights string

var fitted = sync.OnceValue(func() RatingModel {
	model := RatingModel{weights: map[string]float64{}}
	for line := range strings.Lines(weights) {
		name, weight, _ := strings.Cut(strings.TrimSpace(line), " ")
		model.weights[name], _ = strconv.ParseFloat(weight, 64) // a test reads them back
	}
	return model
})

// EstimateRating returns the rating that people's attempts would be likely to give a
// puzzle, on the scale of Lichess, whose puzzles the model is fitted to.
func EstimateRating(p Puzzle) int { return fitted().Rate(p) }

// A RatingModel adds up what makes a puzzle hard for people: its length, its quiet
// moves and sacrifices, the other checks and captures on offer, and so on.
type RatingModel struct {
	weights map[string]float64
}

// FitRatingModel returns the model that best gives some puzzles their ratings, by
// ridge regression. It needs a few hundred of them.
func FitRatingModel(rated []Puzzle) RatingModel {
	const ridge = 8 // shrinks the weights of rare features; set by cross-validation
	var names []feature
	var equations [][]float64 // the normal equations, each ending in its right-hand side
	for _, p := range rated {
		if p.check() != nil {
			continue
		}
		row := features(p)
		if equations == nil {
			names, equations = row, make([][]float64, len(row))
			for i := range equations {
				equations[i] = make([]float64, len(row)+1)
				equations[i][i] = ridge * count(i > 0) // the base is left free
			}
		}
		for i, a := range row {
			for j, b := range row {
				equations[i][j] += a.value * b.value
			}
			equations[i][len(row)] += a.value * float64(p.Rating)
		}
	}
	model := RatingModel{weights: map[string]float64{}}
	for i, weight := range solve(equations) {
		model.weights[names[i].name] = math.Round(weight*10) / 10
	}
	return model
}

// solve is Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero.
func solve(equations [][]float64) (solution []float64) {
	for i, pivot := range equations {
		for j, row := range equations {
			if j == i {
				continue
			}
			factor := row[i] / pivot[i]
			for k := range row {
				row[k] -= factor * pivot[k]
			}
		}
	}
	for i, row := range equations {
		solution = append(solution, row[len(row)-1]/row[i])
	}
	return solution
}

// Rate returns the model's rating of a puzzle, from 400 to 3000. It looks at the
// position and the moves only.
func (m RatingModel) Rate(p Puzzle) int {
	p.Rating = 0
	if p.check() != nil {
		return lowestEstimate
	}
	sum := 0.0
	for _, f := range features(p) {
		sum += m.weights[f.name] * f.value
	}
	return min(max(int(math.Round(sum)), lowestEstimate), highestEstimate)
}

// String returns each feature's name and weight, a line each.
func (m RatingModel) String() string {
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(m.weights)) {
		fmt.Fprintf(&lines, "%s %.1f\n", name, m.weights[name])
	}
	return lines.String()
}
