//go:build !purego

package cpu

func hasAVX2() bool

// hasAVX512 may be asked only of a processor that has AVX2.
func hasAVX512() bool
