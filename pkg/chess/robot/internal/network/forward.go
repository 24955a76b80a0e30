package network

import (
	"unsafe"

	"example.com/game/pkg/chess/internal/core"
)

// A kernel runs the network with one set of instructions. All give the same
// numbers, overflows included.
type kernel struct {
	name string
	// forward applies a change to the sums of both views, and returns the units
	// of each, weighed by its output.
	forward func(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32)
}

var portable = kernel{"portable", forwardPortable}

func forwardPortable(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32) {
	*to = *from
	on, off := c.lists()
	return viewPortable(&to[core.White], hidden, on, off, core.White, whiteOutput),
		viewPortable(&to[core.Black], hidden, on, off, core.Black, blackOutput)
}

// viewPortable adds to the sums of one view the rows of the inputs that went on, takes
// away those that went off, and returns the units weighed by output.
func viewPortable(sums *Row, hidden *[Rows]Row, on, off []Input, view core.Color, output *Row) (total int32) {
	// Four units go at a time, with their top bits set aside so that nothing carries over.
	const signs = 0x8000800080008000
	packed := words(sums)
	for _, input := range on {
		for i, weights := range words(&hidden[input.Row(view)]) {
			packed[i] = (packed[i]&^signs + weights&^signs) ^ (packed[i]^weights)&signs
		}
	}
	for _, input := range off {
		for i, weights := range words(&hidden[input.Row(view)]) {
			packed[i] = ((packed[i] | signs) - weights&^signs) ^ (packed[i]^^weights)&signs
		}
	}
	for i, sum := range sums {
		unit := min(max(int32(sum), 0), HiddenOne)
		total += int32(int16(unit)*output[i]) * unit
	}
	return total
}

func words(r *Row) *[Units / 4]uint64 { return (*[Units / 4]uint64)(unsafe.Pointer(r)) }
