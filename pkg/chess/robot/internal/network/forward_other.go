//go:build !(amd64 || arm64) || purego

package network

// HasVectors reports whether the network runs on vector instructions.
func HasVectors() bool { return false }

func forwardVectors(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32) {
	return forwardPortable(to, from, hidden, c, whiteOutput, blackOutput)
}
