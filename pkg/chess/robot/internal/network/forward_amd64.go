//go:build !purego

package network

import "sync"

// HasVectors reports whether the processor has AVX2 and FMA. It asks on first
// use, as CPUID is slow in a virtual machine.
var HasVectors = sync.OnceValue(hasAVX2)

// The kernel holds all the sums in registers: this fails to compile with more units.
var _ [128]int16 = Row{}

func hasAVX2() bool

//go:noescape
func forwardVectors(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32)
