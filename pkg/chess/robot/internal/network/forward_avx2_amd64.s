//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "forward_amd64.h"

// Y0 to Y7 hold the 128 sums of White's view, and Y8 to Y15 those of Black's.
#define WHITE(DO, base) \
	DO(0, base, Y0); DO(32, base, Y1); DO(64, base, Y2); DO(96, base, Y3); \
	DO(128, base, Y4); DO(160, base, Y5); DO(192, base, Y6); DO(224, base, Y7)

#define BLACK(DO, base) \
	DO(0, base, Y8); DO(32, base, Y9); DO(64, base, Y10); DO(96, base, Y11); \
	DO(128, base, Y12); DO(160, base, Y13); DO(192, base, Y14); DO(224, base, Y15)

#define LOAD(at, base, Y) VMOVDQU at(base), Y
#define STORE(at, base, Y) VMOVDQU Y, at(base)

// Applies set number R8 of some patterns. Black's row is in the other side's set.
#define PATTERNS(DO, sets, loop, done) \
	MOVQ   sets(DI)(R8*8), CX;        \
	TESTQ  CX, CX;                    \
	JZ     done;                      \
loop:                                 \
	TZCNTQ CX, AX;                    \
	ADDL   R9, AX;                    \
	MOVL   AX, BX;                    \
	XORL   $64, BX;                   \
	ROWS(DO);                         \
	LEAQ   -1(CX), DX;                \
	ANDQ   DX, CX;                    \
	JNZ    loop;                      \
done:

// The registers of WEIGH.
#define ZEROS Y8
#define ONES Y9
#define SUM Y10
#define PRODUCT Y11

// Weighs Y0 to Y7 by the row at DX, into AX.
#define TOTAL \
	VPXOR Y10, Y10, Y10; \
	WHITE(WEIGH, DX);    \
	SUM_LANES

// func forwardAVX2(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32)
TEXT ·forwardAVX2(SB), NOSPLIT, $0-56
	MOVQ from+8(FP), AX
	MOVQ hidden+16(FP), SI
	MOVQ c+24(FP), DI
	LEAQ 256(AX), BX
	WHITE(LOAD, AX)
	BLACK(LOAD, BX)
	PIECES(ADD, change_on, addPiece, morePiecesOn)
	PIECES(SUBTRACT, change_off, subtractPiece, morePiecesOff)

	// Walking the bits here lets the rows load while a branch is being mispredicted.
	XORL R8, R8
	MOVL $const_firstPattern, R9

set:
	PATTERNS(ADD, change_patternsOn, addPattern, added)
	PATTERNS(SUBTRACT, change_patternsOff, subtractPattern, subtracted)
	ADDL $64, R9
	INCL R8
	CMPL R8, $const_patternSets
	JB   set

	MOVQ     to+0(FP), AX
	LEAQ     256(AX), BX
	WHITE(STORE, AX)
	BLACK(STORE, BX)
	VPXOR    Y8, Y8, Y8
	VPCMPEQW Y9, Y9, Y9
	VPSRLW   $8, Y9, Y9 // HiddenOne
	MOVQ     whiteOutput+32(FP), DX
	TOTAL
	MOVL     AX, white+48(FP)
	WHITE(LOAD, BX)
	MOVQ     blackOutput+40(FP), DX
	TOTAL
	MOVL     AX, black+52(FP)
	VZEROUPPER
	RET
