// Package network is the neural network that judges positions for the robot.
//
// It has one hidden layer, computed twice with the same weights: as the side to
// move sees the board, and as the other does. A hidden unit sums the weights of
// the pieces on their squares, so a move changes only a few terms of the sum (an
// efficiently updatable network, or NNUE). The sums are clipped, squared and
// weighed into a score. All is in integers, so every processor gives the same.
//
// Package tuning trains the weights.
package network

import (
	_ "embed" // for the weights
	"encoding/binary"
	"fmt"
	"sync"
	"unsafe"

	"example.com/game/pkg/chess/internal/core"
)

// The shape of the network.
const (
	Inputs = 16 * 64
	Units  = 128
	Stages = 4
)

// The integers that stand for 1.
const (
	HiddenOne = 255 // in a hidden weight; it is also where a unit is clipped
	OutputOne = 64  // in an output weight
	ScoreOne  = 160 // in a score: it multiplies the odds of winning by e
)

// MaxOutput bounds an output weight, so that its product with a unit fits 16 bits.
const MaxOutput = 127

// A Row holds one number for each hidden unit.
type Row [Units]int16

// Weights are all that the network has learnt.
type Weights struct {
	_      [0]uint64 // aligns the rows for forwardPortable
	Hidden [Inputs]Row
	Output [Stages][2]Row // for the side to move, then for the other
	Tempo  [Stages]int16  // added to the score
}

func (w *Weights) numbers() []int16 {
	return unsafe.Slice((*int16)(unsafe.Pointer(w)), unsafe.Sizeof(*w)/2)
}

// MarshalBinary returns the weights in the order of their fields, little-endian.
func (w *Weights) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, w.numbers())
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (w *Weights) UnmarshalBinary(data []byte) error {
	if want := 2 * len(w.numbers()); len(data) != want {
		return fmt.Errorf("network: weights take %d bytes, not %d", want, len(data))
	}
	_, err := binary.Decode(data, binary.LittleEndian, w.numbers())
	return err
}

//go:embed weights.bin
var weightsFile []byte

// Trained returns the robot's weights, which the caller must not change.
var Trained = sync.OnceValue(func() *Weights {
	w := new(Weights)
	if err := w.UnmarshalBinary(weightsFile); err != nil {
		panic(err) // the program was built with the file of another shape of network
	}
	return w
})

// An accumulator holds the sums of the hidden units for one board.
type accumulator struct {
	sums     [2]Row // as White sees it, and as Black does
	board    Board
	material int
	_        [24]byte // so that the next sums start a cache line
}

// An Evaluator runs the network for one thread. It updates the sums of the last
// board that it saw, so it is fastest on positions a few moves apart, but it
// need not be told of moves, and its scores do not depend on their order.
type Evaluator struct {
	accumulators [4]accumulator // by the wings of the kings, which decide the views
	change       change
	weights      *Weights
	vectors      bool
}

// A change lists the inputs that went on and off.
type change struct {
	on, off []Input
	buffers [2][64]Input
}

// New returns an evaluator with the given weights.
func New(weights *Weights) *Evaluator {
	e := &Evaluator{weights: weights, vectors: HasVectors()}
	for i := range e.accumulators {
		e.accumulators[i].sums = [2]Row{weights.Hidden[Bias], weights.Hidden[Bias]}
	}
	return e
}

// Evaluate returns the worth of pos for the side to move.
func (e *Evaluator) Evaluate(pos *core.Position) int {
	board := BoardOf(pos)
	views := board.Views()
	a, c := &e.accumulators[views[0]&1|views[1]&2], &e.change
	old := &a.board
	changed := (old[0] ^ board[0]) | (old[1] ^ board[1]) | (old[2] ^ board[2]) | (old[3] ^ board[3])
	c.on = board.AppendInputs(c.buffers[0][:0], changed&board.Occupied())
	c.off = old.AppendInputs(c.buffers[1][:0], changed&old.Occupied())
	a.board = board
	a.material += Material(c.on) - Material(c.off)

	us, stage := pos.Turn()&1, board.Stage()
	output := &e.weights.Output[stage]
	sum := int64(e.forward(&a.sums[us], views[us], &output[0])) + int64(e.forward(&a.sums[us^1], views[us^1], &output[1]))
	return int(sum*ScoreOne/(HiddenOne*HiddenOne*OutputOne)) + int(e.weights.Tempo[stage]) + a.material*(1-2*int(us))
}

// forward applies the change to the sums of one view, and weighs its units.
func (e *Evaluator) forward(sums *Row, view Input, output *Row) int32 {
	if e.vectors {
		return forwardVectors(sums, &e.weights.Hidden, e.change.on, e.change.off, view, output)
	}
	return forwardPortable(sums, &e.weights.Hidden, e.change.on, e.change.off, view, output)
}
