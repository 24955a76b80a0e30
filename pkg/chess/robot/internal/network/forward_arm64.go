//go:build !purego

package network

// HasVectors reports whether the processor has NEON, as every arm64 does.
func HasVectors() bool { return true }

//go:noescape
func forwardVectors(sums *Row, hidden *[Inputs]Row, on, off []Input, view Input, output *Row) int32
