//go:build !purego

package network

import "sync"

// HasAVX2 reports whether the processor has AVX2 and FMA. It asks on first
// use, as CPUID is slow in a virtual machine.
var HasAVX2 = sync.OnceValue(hasAVX2)

// kernels returns those that this processor runs, fastest last.
var kernels = sync.OnceValue(func() []kernel {
	found := []kernel{portable}
	if HasAVX2() {
		found = append(found, kernel{"AVX2", forwardAVX2})
		if hasAVX512() {
			found = append(found, kernel{"AVX-512", forwardAVX512})
		}
	}
	return found
})

// The kernels hold all the sums in registers, and AVX-512 lists the patterns in
// its frame: these fail to compile with more of either.
var (
	_ [128]int16    = Row{}
	_ [8]patternSet = patterns{}
)

func hasAVX2() bool

// hasAVX512 may be asked only of a processor that has AVX2.
func hasAVX512() bool

func forwardAVX2(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32)

func forwardAVX512(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32)
