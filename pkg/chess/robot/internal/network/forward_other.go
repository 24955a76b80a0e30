//go:build !(amd64 || arm64) || purego

package network

// HasVectors reports whether the network runs on vector instructions.
func HasVectors() bool { return false }

func forwardVectors(sums *Row, hidden *[Inputs]Row, on, off []Input, view Input, output *Row) int32 {
	return forwardPortable(sums, hidden, on, off, view, output)
}
