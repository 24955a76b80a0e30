//go:build !purego

package cpu

import (
	"testing"

	"golang.org/x/sys/cpu"
)

func TestAgreesWithTheGoProjectsDetection(t *testing.T) {
	avx2 := cpu.X86.HasAVX2 && cpu.X86.HasFMA
	avx512 := avx2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI2
	if HasAVX2() != avx2 || HasAVX512() != avx512 {
		t.Errorf("AVX2 %t and AVX-512 %t, want %t and %t", HasAVX2(), HasAVX512(), avx2, avx512)
	}
}
