// Package cpu says which vector instructions the assembly kernels may use.
//
// It asks the processor on first use. golang.org/x/sys/cpu asks at launch, which
// every player would pay for, and asking is slow in a virtual machine.
package cpu

import "sync"

// HasAVX2 reports whether the processor has AVX2 and FMA. Like [HasAVX512], it is
// false in a build with the tag purego.
var HasAVX2 = sync.OnceValue(hasAVX2)

// HasAVX512 reports whether it also has the F, BW and VBMI2 parts of AVX-512.
var HasAVX512 = sync.OnceValue(func() bool { return HasAVX2() && hasAVX512() })
