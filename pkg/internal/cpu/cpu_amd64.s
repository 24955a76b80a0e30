//go:build !purego

#include "textflag.h"

// func hasAVX2() bool
TEXT ·hasAVX2(SB), NOSPLIT, $0-1
	MOVB  $0, ret+0(FP)
	XORL  AX, AX
	CPUID
	CMPL  AX, $7
	JB    done
	MOVL  $1, AX
	CPUID
	NOTL  CX
	TESTL $(1<<12|1<<27|1<<28), CX // FMA, XGETBV and AVX
	JNE   done
	XORL  CX, CX
	XGETBV
	NOTL  AX
	TESTL $6, AX                   // the system saves the registers
	JNE   done
	MOVL  $7, AX
	CPUID
	BTL   $5, BX
	SETCS ret+0(FP)

done:
	RET

// func hasAVX512() bool
TEXT ·hasAVX512(SB), NOSPLIT, $0-1
	MOVB  $0, ret+0(FP)
	XORL  CX, CX
	XGETBV
	NOTL  AX
	TESTL $0xe0, AX          // the system saves the wider registers
	JNE   done
	MOVL  $7, AX
	CPUID
	NOTL  BX
	TESTL $(1<<16|1<<30), BX // F and BW
	JNE   done
	BTL   $6, CX             // VBMI2
	SETCS ret+0(FP)

done:
	RET
