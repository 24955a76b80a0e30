//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A tile is the 128 units that V0 to V15 hold.
#define TILE 256

// Go's assembler lacks these. Each is d = n op m, on register numbers and 16-bit lanes.
#define SMAX(m, n, d) WORD $(0x4e606400 | (m)<<16 | (n)<<5 | (d))
#define SMIN(m, n, d) WORD $(0x4e606c00 | (m)<<16 | (n)<<5 | (d))
#define MUL(m, n, d) WORD $(0x4e609c00 | (m)<<16 | (n)<<5 | (d))
#define SMLAL(m, n, d) WORD $(0x0e608000 | (m)<<16 | (n)<<5 | (d))
#define SMLAL2(m, n, d) WORD $(0x4e608000 | (m)<<16 | (n)<<5 | (d))

// Applies to four registers the next four of the row at R8.
#define FOUR(OP, A, B, C, D) \
	VLD1.P 64(R8), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	OP     V16.H8, A.H8, A.H8;                       \
	OP     V17.H8, B.H8, B.H8;                       \
	OP     V18.H8, C.H8, C.H8;                       \
	OP     V19.H8, D.H8, D.H8

// Applies to the tile the row of input number R7 of a list.
#define ROW(OP, list) \
	MOVWU (list)(R7<<2), R8;     \
	LSR   R4, R8;                \
	AND   $0xffff, R8;           \
	MADD  R9, R1, R8, R8;        \
	FOUR(OP, V0, V1, V2, V3);    \
	FOUR(OP, V4, V5, V6, V7);    \
	FOUR(OP, V8, V9, V10, V11);  \
	FOUR(OP, V12, V13, V14, V15)

// Adds (unit × weight) × unit to two of V24 to V27.
#define WEIGH(unit, weight, total) \
	SMAX(30, unit, unit);        \
	SMIN(31, unit, unit);        \
	MUL(unit, weight, weight);   \
	SMLAL(unit, weight, total);  \
	SMLAL2(unit, weight, total+1)

#define WEIGHFOUR(first) \
	VLD1.P 64(R5), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	WEIGH(first, 16, 24);                            \
	WEIGH(first+1, 17, 26);                          \
	WEIGH(first+2, 18, 24);                          \
	WEIGH(first+3, 19, 26)

// func viewNEON(sums *Row, hidden *[Rows]Row, on, off []Input, view core.Color, output *Row) int32
TEXT ·viewNEON(SB), NOSPLIT, $0-84
	MOVD  sums+0(FP), R0
	MOVD  hidden+8(FP), R1
	MOVD  on_base+16(FP), R2
	MOVD  off_base+40(FP), R3
	MOVBU view+64(FP), R4
	LSL   $4, R4 // to the half of each input that is for this view
	MOVD  output+72(FP), R5
	MOVD  $(2*const_Units/TILE), R6
	MOVD  $(2*const_Units), R9
	MOVD  $const_HiddenOne, R7
	VDUP  R7, V31.H8
	VEOR  V30.B16, V30.B16, V30.B16
	VMOV  V30.B16, V24.B16
	VMOV  V30.B16, V25.B16
	VMOV  V30.B16, V26.B16
	VMOV  V30.B16, V27.B16

tile:
	MOVD   R0, R8
	VLD1.P 64(R8), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1.P 64(R8), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1.P 64(R8), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1.P 64(R8), [V12.H8, V13.H8, V14.H8, V15.H8]
	MOVD   on_len+24(FP), R7
	B      nextOn

add:
	ROW(VADD, R2)

nextOn:
	SUBS $1, R7
	BGE  add
	MOVD off_len+48(FP), R7
	B    nextOff

subtract:
	ROW(VSUB, R3)

nextOff:
	SUBS   $1, R7
	BGE    subtract
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R0)
	VST1.P [V12.H8, V13.H8, V14.H8, V15.H8], 64(R0)
	WEIGHFOUR(0)
	WEIGHFOUR(4)
	WEIGHFOUR(8)
	WEIGHFOUR(12)
	ADD    $TILE, R1
	SUBS   $1, R6
	BNE    tile

	VADD  V25.S4, V24.S4, V24.S4
	VADD  V27.S4, V26.S4, V26.S4
	VADD  V26.S4, V24.S4, V24.S4
	VADDV V24.S4, V24
	VMOV  V24.S[0], R0
	MOVW  R0, ret+80(FP)
	RET
