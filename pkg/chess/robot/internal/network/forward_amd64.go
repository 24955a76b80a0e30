//go:build !purego

package network

import "example.com/game/pkg/internal/cpu"

// kernels returns those that this processor runs, fastest last.
func kernels() []kernel {
	found := []kernel{portable}
	if cpu.HasAVX2() {
		found = append(found, kernel{"AVX2", forwardAVX2})
	}
	if cpu.HasAVX512() {
		found = append(found, kernel{"AVX-512", forwardAVX512})
	}
	return found
}

// The kernels hold all the sums in registers, and AVX-512 lists the patterns in
// its frame: these fail to compile with more of either.
var (
	_ [128]int16    = Row{}
	_ [8]patternSet = patterns{}
)

func forwardAVX2(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32)

func forwardAVX512(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32)
