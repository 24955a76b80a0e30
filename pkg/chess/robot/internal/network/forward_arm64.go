//go:build !purego

package network

import "example.com/game/pkg/chess/internal/core"

// HasVectors reports whether the processor has NEON, as every arm64 does.
func HasVectors() bool { return true }

func forwardVectors(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32) {
	*to = *from
	on, off := c.lists()
	return viewVectors(&to[core.White], hidden, on, off, core.White, whiteOutput),
		viewVectors(&to[core.Black], hidden, on, off, core.Black, blackOutput)
}

//go:noescape
func viewVectors(sums *Row, hidden *[Rows]Row, on, off []Input, view core.Color, output *Row) int32
