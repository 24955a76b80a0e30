//go:build !purego

package network

import "example.com/game/pkg/chess/internal/core"

// kernels returns those that this processor runs, fastest last. Every arm64 has NEON.
func kernels() []kernel { return []kernel{portable, {"NEON", forwardNEON}} }

func forwardNEON(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32) {
	*to = *from
	on, off := c.lists()
	return viewNEON(&to[core.White], hidden, on, off, core.White, whiteOutput),
		viewNEON(&to[core.Black], hidden, on, off, core.Black, blackOutput)
}

//go:noescape
func viewNEON(sums *Row, hidden *[Rows]Row, on, off []Input, view core.Color, output *Row) int32
