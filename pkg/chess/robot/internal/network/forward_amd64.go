//go:build !purego

package network

import "sync"

// HasVectors reports whether the processor has AVX2 and FMA. It asks on first
// use, as CPUID is slow in a virtual machine.
var HasVectors = sync.OnceValue(hasAVX2)

func hasAVX2() bool

//go:noescape
func forwardVectors(sums *Row, hidden *[Inputs]Row, on, off []Input, view Input, output *Row) int32
