package tuning

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/network"
)

// A Sample is a quiet position of a game, and how it turned out for White.
type Sample struct {
	Board  network.Board
	Score  int16  // the search's
	Ply    uint16 // its parity gives the side to move
	Result uint8  // the game's, in half points

	target uint16 // what the network should expect, out of math.MaxUint16
}

// sampleBytes is the size of a sample in a file: the four bitboards, the score,
// and ply×4+result, all little-endian. A game's samples follow each other.
const sampleBytes = 36

// Append appends the sample as a file holds it.
func (s *Sample) Append(data []byte) []byte {
	for _, b := range s.Board {
		data = binary.LittleEndian.AppendUint64(data, uint64(b))
	}
	data = binary.LittleEndian.AppendUint16(data, uint16(s.Score))
	return binary.LittleEndian.AppendUint16(data, s.Ply<<2|uint16(s.Result))
}

// AppendSamples appends the samples that [SelfPlay] wrote. It leaves out a last
// one that is cut short, as by a self-play that is still running.
func AppendSamples(samples []Sample, data []byte) ([]Sample, error) {
	samples = slices.Grow(samples, len(data)/sampleBytes)
	for number := 1; len(data) >= sampleBytes; number, data = number+1, data[sampleBytes:] {
		last := binary.LittleEndian.Uint16(data[34:])
		s := Sample{Score: int16(binary.LittleEndian.Uint16(data[32:])), Ply: last >> 2, Result: uint8(last & 3)}
		for i := range s.Board {
			s.Board[i] = core.Bitboard(binary.LittleEndian.Uint64(data[8*i:]))
		}
		if pieces := s.Board.Occupied(); s.Result > 2 || s.Board[3]&^pieces != 0 || pieces.Count() > 32 {
			return nil, fmt.Errorf("tuning: sample %d is not one that self-play writes", number)
		}
		samples = append(samples, s)
	}
	return samples, nil
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// largestSwing bounds how far the rest of a game moves a target from its score. A
// greater swing comes from a later blunder, which says little of the position.
const largestSwing = 0.125

// usualPieces is the number for which lambda and largestSwing are given. With fewer,
// a target looks further: an ending takes long to show whether it is won.
const usualPieces = 20

// setTargets gives each sample a mean of its score, the later scores of its game
// and the result, in which each ply counts lambda times the one before (TD(λ)).
// A score is steady but knows little more than the network that played; a
// result knows all but is mostly luck.
func setTargets(samples []Sample, lambda float64) {
	var future float64
	for i := len(samples) - 1; i >= 0; i-- {
		s := &samples[i]
		plies := 1
		if i+1 < len(samples) && samples[i+1].Ply > s.Ply && samples[i+1].Result == s.Result {
			plies = int(samples[i+1].Ply - s.Ply)
		} else {
			future = float64(s.Result) / 2
		}
		now := logistic(float64(s.Score) / network.ScoreOne)
		reach := usualPieces / float64(max(s.Board.Occupied().Count(), 2))
		swing := min(max(future-now, -largestSwing*reach), largestSwing*reach)
		future = now + math.Pow(lambda, float64(plies)/reach)*swing
		s.target = uint16(math.Round(future * math.MaxUint16))
	}
}
