//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "forward_amd64.h"

// Z0 to Z3 hold the 128 sums of White's view, and Z4 to Z7 those of Black's.
#define WHITE(DO, base) DO(0, base, Z0); DO(64, base, Z1); DO(128, base, Z2); DO(192, base, Z3)
#define BLACK(DO, base) DO(0, base, Z4); DO(64, base, Z5); DO(128, base, Z6); DO(192, base, Z7)

#define LOAD(at, base, Z) VMOVDQU64 at(base), Z
#define STORE(at, base, Z) VMOVDQU64 Z, at(base)

// The frame holds two lists of rows, each with room for every pattern.
#define ON 0
#define OFF 1024

// Z8 holds the row numbers of 32 patterns, and word CX of sets has their bits.
// This appends the rows of those that are on to a list of length n.
#define LIST(sets, list, n) \
	MOVL          sets(DI)(CX*4), AX; \
	KMOVD         AX, K1;             \
	VPCOMPRESSW.Z Z8, K1, Z10;        \
	VMOVDQU64     Z10, list(SP)(n*2); \
	POPCNTL       AX, AX;             \
	ADDQ          AX, n

// Applies a list of n rows. Black's row is in the other side's set.
#define PATTERNS(DO, list, n, loop, test) \
	JMP     test;              \
loop:                          \
	MOVWLZX list(SP)(n*2), AX; \
	MOVL    AX, BX;            \
	XORL    $64, BX;           \
	ROWS(DO);                  \
test:                          \
	DECQ    n;                 \
	JGE     loop

// The registers of WEIGH.
#define ZEROS Z8
#define ONES Z9
#define SUM Z10
#define PRODUCT Z11

// Weighs a view by the row at DX, into AX.
#define TOTAL(VIEW) \
	VPXOR         Y10, Y10, Y10; \
	VIEW(WEIGH, DX);             \
	VEXTRACTI64X4 $1, Z10, Y0;   \
	VPADDD        Y0, Y10, Y10;  \
	SUM_LANES

// The numbers 0 to 31, a byte each.
DATA lanes<>+0(SB)/8, $0x0706050403020100
DATA lanes<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA lanes<>+16(SB)/8, $0x1716151413121110
DATA lanes<>+24(SB)/8, $0x1f1e1d1c1b1a1918
GLOBL lanes<>(SB), RODATA|NOPTR, $32

// func forwardAVX512(to, from *[2]Row, hidden *[Rows]Row, c *change, whiteOutput, blackOutput *Row) (white, black int32)
TEXT ·forwardAVX512(SB), 0, $2048-56
	MOVQ from+8(FP), AX
	MOVQ hidden+16(FP), SI
	MOVQ c+24(FP), DI
	LEAQ 256(AX), BX
	WHITE(LOAD, AX)
	BLACK(LOAD, BX)

	// Listing the changed patterns, 32 at a time, leaves two branches to mispredict
	// where walking their bits has sixteen.
	MOVL         $const_firstPattern, AX
	VPBROADCASTW AX, Z9
	VPMOVZXBW    lanes<>(SB), Z8
	VPADDW       Z9, Z8, Z8
	MOVL         $32, AX
	VPBROADCASTW AX, Z9
	XORL         CX, CX
	XORL         R8, R8
	XORL         R9, R9

half:
	LIST(change_patternsOn, ON, R8)
	LIST(change_patternsOff, OFF, R9)
	VPADDW Z9, Z8, Z8
	INCL   CX
	CMPL   CX, $(2*const_patternSets)
	JB     half

	PIECES(ADD, change_on, addPiece, morePiecesOn)
	PIECES(SUBTRACT, change_off, subtractPiece, morePiecesOff)
	PATTERNS(ADD, ON, R8, addPattern, morePatternsOn)
	PATTERNS(SUBTRACT, OFF, R9, subtractPattern, morePatternsOff)

	MOVQ         to+0(FP), AX
	LEAQ         256(AX), BX
	WHITE(STORE, AX)
	BLACK(STORE, BX)
	VPXOR        Y8, Y8, Y8
	MOVL         $const_HiddenOne, AX
	VPBROADCASTW AX, Z9
	MOVQ         whiteOutput+32(FP), DX
	TOTAL(WHITE)
	MOVL         AX, white+48(FP)
	MOVQ         blackOutput+40(FP), DX
	TOTAL(BLACK)
	MOVL         AX, black+52(FP)
	VZEROUPPER
	RET
