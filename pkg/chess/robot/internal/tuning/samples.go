package tuning

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/eval"
)

// A feature is a term that a position has, and how many times.
type feature struct{ term, count int16 }

// A sample is a position reduced to what fitting needs.
type sample struct {
	features    []feature
	middle, end float32 // the share of each sum in the evaluation
	target      float32 // the score to expect, from 0 to 1
}

// steepness turns hundredths of a pawn into an expected score, and so sets the
// scale of the weights: one pawn up is worth 65%.
const steepness = 1.0 / 160

func expectation(score float64) float64 { return 1 / (1 + math.Exp(-steepness*score)) }

func readSamples(r io.Reader, resultShare float64) ([]sample, error) {
	var samples []sample
	var trace eval.Trace
	var features []feature
	evaluator := eval.New()
	lines := bufio.NewScanner(r)
	for number := 1; lines.Scan(); number++ {
		pos, score, result, err := parseSample(lines.Text())
		if err != nil {
			return nil, fmt.Errorf("tuning: sample %d: %w", number, err)
		}
		if !evaluator.Trace(&pos, &trace) {
			continue
		}
		features = features[:0]
		for term, count := range &trace.Counts {
			if count != 0 {
				features = append(features, feature{int16(term), count})
			}
		}
		middle := float32(trace.Phase) / eval.FullPhase
		samples = append(samples, sample{
			features: append([]feature(nil), features...),
			middle:   middle,
			end:      (1 - middle) * float32(trace.Scale) / eval.FullScale,
			target:   float32(resultShare*float64(result)/2 + (1-resultShare)*expectation(float64(score))),
		})
	}
	return samples, lines.Err()
}

var errSample = errors.New("want FEN;score;result, with a result of 0, 1 or 2")

func parseSample(line string) (pos core.Position, score, result int, err error) {
	fields := strings.Split(line, ";")
	if len(fields) != 3 {
		return pos, 0, 0, errSample
	}
	score, badScore := strconv.Atoi(fields[1])
	result, badResult := strconv.Atoi(fields[2])
	if badScore != nil || badResult != nil || result < 0 || result > 2 {
		return pos, 0, 0, errSample
	}
	parsed, err := chess.ParseFEN(fields[0])
	return core.Position(parsed), score, result, err
}
