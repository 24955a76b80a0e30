//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Tables for VPSHUFB.
DATA lowBit<>+0(SB)/8, $0x8040201008040201 // 0 to 7 give their bit
DATA lowBit<>+8(SB)/8, $0
GLOBL lowBit<>(SB), RODATA|NOPTR, $16
DATA highBit<>+0(SB)/8, $0                 // 8 to 15 give theirs
DATA highBit<>+8(SB)/8, $0x8040201008040201
GLOBL highBit<>(SB), RODATA|NOPTR, $16
DATA bitCount<>+0(SB)/8, $0x0302020102010100
DATA bitCount<>+8(SB)/8, $0x0403030203020201
GLOBL bitCount<>(SB), RODATA|NOPTR, $16

// SPLAT fills the vector y, whose low half is x, with the byte in AX.
#define SPLAT(x, y) \
	VMOVD AX, x; \
	VPBROADCASTB x, y

// PEG scores peg i of the guesses against the secret at SI, whose colour counts
// are in Y12. The peg is matched (Y14) if the secret has more of its colour
// than the earlier pegs take, and exact (Y13) if the colours are equal.
#define PEG(i, color, rank) \
	VPSHUFB      color, Y12, Y15; \
	VPCMPGTB     rank, Y15, Y15; \
	VPSUBB       Y15, Y14, Y14; \
	VPBROADCASTD (vectorSecret_pegs+4*i)(SI), Y15; \
	VPCMPEQB     color, Y15, Y15; \
	VPSUBB       Y15, Y13, Y13

#define FOUR_PEGS \
	VBROADCASTI128 vectorSecret_counts(SI), Y12; \
	VPXOR        Y13, Y13, Y13; \
	VPXOR        Y14, Y14, Y14; \
	PEG(0, Y0, Y6); \
	PEG(1, Y1, Y7); \
	PEG(2, Y2, Y8); \
	PEG(3, Y3, Y9)

// NEXT_ROW stores firstClass[matched]+exact and moves to the next secret.
#define NEXT_ROW \
	VBROADCASTI128 ·firstClass(SB), Y15; \
	VPSHUFB        Y14, Y15, Y15; \
	VPADDB         Y13, Y15, Y15; \
	VMOVDQU        Y15, (DI); \
	ADDQ           $vectorSecret__size, SI; \
	ADDQ           $32, DI; \
	DECQ           CX

// func scoreAVX2(b *Block, secrets *vectorSecret, rows *[Lanes]Class, n, pegs int)
TEXT ·scoreAVX2(SB), NOSPLIT, $0-40
	MOVQ    b+0(FP), AX
	MOVQ    secrets+8(FP), SI
	MOVQ    rows+16(FP), DI
	MOVQ    n+24(FP), CX
	VMOVDQU (Block_colors+0*32)(AX), Y0
	VMOVDQU (Block_colors+1*32)(AX), Y1
	VMOVDQU (Block_colors+2*32)(AX), Y2
	VMOVDQU (Block_colors+3*32)(AX), Y3
	VMOVDQU (Block_colors+4*32)(AX), Y4
	VMOVDQU (Block_colors+5*32)(AX), Y5
	VMOVDQU (Block_ranks+0*32)(AX), Y6
	VMOVDQU (Block_ranks+1*32)(AX), Y7
	VMOVDQU (Block_ranks+2*32)(AX), Y8
	VMOVDQU (Block_ranks+3*32)(AX), Y9
	VMOVDQU (Block_ranks+4*32)(AX), Y10
	VMOVDQU (Block_ranks+5*32)(AX), Y11
	CMPQ    pegs+32(FP), $5
	JEQ     five
	JGT     six

four:
	FOUR_PEGS
	NEXT_ROW
	JNZ four
	VZEROUPPER
	RET

five:
	FOUR_PEGS
	PEG(4, Y4, Y10)
	NEXT_ROW
	JNZ five
	VZEROUPPER
	RET

six:
	FOUR_PEGS
	PEG(4, Y4, Y10)
	PEG(5, Y5, Y11)
	NEXT_ROW
	JNZ six
	VZEROUPPER
	RET

// MARK sets the bits of the classes 0 to 15 of row in low and high. A byte of
// row with its top bit set marks nothing.
#define MARK(row, low, high) \
	VPSHUFB row, Y8, Y6; \
	VPOR    Y6, low, low; \
	VPSHUFB row, Y9, Y6; \
	VPOR    Y6, high, high

// ADD_BITS adds the number of bits in each byte of set to Y5.
#define ADD_BITS(set) \
	VPSRLW  $4, set, Y6; \
	VPAND   Y9, set, set; \
	VPAND   Y9, Y6, Y6; \
	VPSHUFB set, Y8, set; \
	VPSHUFB Y6, Y8, Y6; \
	VPADDB  set, Y5, Y5; \
	VPADDB  Y6, Y5, Y5

// func meritAVX2(rows *[Lanes]Class, n, win, need int, out *scanResult) Mask
TEXT ·meritAVX2(SB), NOSPLIT, $0-44
	MOVQ           rows+0(FP), SI
	MOVQ           n+8(FP), CX
	MOVQ           out+32(FP), DI
	VBROADCASTI128 lowBit<>(SB), Y8
	VBROADCASTI128 highBit<>(SB), Y9
	VPXOR          Y0, Y0, Y0        // Y0 to Y3: the classes seen, a bit each
	VPXOR          Y1, Y1, Y1
	VPXOR          Y2, Y2, Y2
	VPXOR          Y3, Y3, Y3
	VPXOR          Y4, Y4, Y4        // the highest class seen
	CMPQ           win+16(FP), $16
	JLT            narrow
	MOVL           $0x70, AX
	SPLAT(X10, Y10)
	MOVL           $16, AX
	SPLAT(X11, Y11)

wide:
	VMOVDQU (SI), Y5
	VPMAXUB Y5, Y4, Y4
	VPADDB  Y10, Y5, Y7 // hides the classes from 16
	MARK(Y7, Y0, Y1)
	VPSUBB  Y11, Y5, Y7 // hides those below
	MARK(Y7, Y2, Y3)
	ADDQ    $32, SI
	DECQ    CX
	JNZ     wide
	JMP     count

narrow:
	VMOVDQU (SI), Y5
	VPMAXUB Y5, Y4, Y4
	MARK(Y5, Y0, Y1)
	ADDQ    $32, SI
	DECQ    CX
	JNZ     narrow

count:
	VBROADCASTI128 bitCount<>(SB), Y8
	MOVL           $15, AX
	SPLAT(X9, Y9)
	VPXOR          Y5, Y5, Y5
	ADD_BITS(Y0)
	ADD_BITS(Y1)
	ADD_BITS(Y2)
	ADD_BITS(Y3)

	MOVQ      win+16(FP), AX
	SPLAT(X6, Y6)
	VPCMPEQB  Y6, Y4, Y4                // -1 where the guess may win
	VPMOVMSKB Y4, AX
	MOVL      AX, scanResult_possible(DI)
	VPADDB    Y4, Y5, Y6
	VPMAXUB   scanResult_maxBranches(DI), Y6, Y6
	VMOVDQU   Y6, scanResult_maxBranches(DI)
	VPSUBB    Y4, Y5, Y5
	VMOVDQU   Y5, scanResult_merit(DI)

	MOVQ      need+24(FP), AX
	SPLAT(X6, Y6)
	VPCMPGTB  Y5, Y6, Y6
	VPMOVMSKB Y6, AX
	NOTL      AX
	MOVL      AX, ret+40(FP)
	VZEROUPPER
	RET

// COUNT adds one to the lanes of counter where the row in Y14 equals class.
#define COUNT(class, counter) \
	VPCMPEQB class, Y14, Y15; \
	VPSUBB   Y15, counter, counter

// WIDEN adds the byte counters in y, whose low half is x, to row i of the counts.
#define WIDEN(i, x, y) \
	VPMOVZXBW    x, Y14; \
	VEXTRACTI128 $1, y, X15; \
	VPMOVZXBW    X15, Y15; \
	VPADDW       (64*i)(DI), Y14, Y14; \
	VPADDW       (64*i+32)(DI), Y15, Y15; \
	VMOVDQU      Y14, (64*i)(DI); \
	VMOVDQU      Y15, (64*i+32)(DI)

// func countAVX2(rows *[Lanes]Class, n, first int, counts *[Lanes]uint16)
TEXT ·countAVX2(SB), NOSPLIT, $0-32
	MOVQ     rows+0(FP), SI
	MOVQ     n+8(FP), CX
	MOVQ     first+16(FP), AX
	MOVQ     counts+24(FP), DI
	SPLAT(X7, Y7)                // Y7 to Y13: the classes
	VPCMPEQB Y15, Y15, Y15
	VPSUBB   Y15, Y7, Y8
	VPSUBB   Y15, Y8, Y9
	VPSUBB   Y15, Y9, Y10
	VPSUBB   Y15, Y10, Y11
	VPSUBB   Y15, Y11, Y12
	VPSUBB   Y15, Y12, Y13
	VPXOR    Y0, Y0, Y0          // Y0 to Y6: their counters
	VPXOR    Y1, Y1, Y1
	VPXOR    Y2, Y2, Y2
	VPXOR    Y3, Y3, Y3
	VPXOR    Y4, Y4, Y4
	VPXOR    Y5, Y5, Y5
	VPXOR    Y6, Y6, Y6

row:
	VMOVDQU (SI), Y14
	COUNT(Y7, Y0)
	COUNT(Y8, Y1)
	COUNT(Y9, Y2)
	COUNT(Y10, Y3)
	COUNT(Y11, Y4)
	COUNT(Y12, Y5)
	COUNT(Y13, Y6)
	ADDQ    $32, SI
	DECQ    CX
	JNZ     row

	WIDEN(0, X0, Y0)
	WIDEN(1, X1, Y1)
	WIDEN(2, X2, Y2)
	WIDEN(3, X3, Y3)
	WIDEN(4, X4, Y4)
	WIDEN(5, X5, Y5)
	WIDEN(6, X6, Y6)
	VZEROUPPER
	RET

// func excessAVX2(counts *[Lanes]uint16, n, capacity int, out *[Lanes]uint16)
TEXT ·excessAVX2(SB), NOSPLIT, $0-32
	MOVQ         counts+0(FP), SI
	MOVQ         n+8(FP), CX
	MOVQ         capacity+16(FP), AX
	MOVQ         out+24(FP), DI
	VMOVD        AX, X4
	VPBROADCASTW X4, Y4
	VPXOR        Y0, Y0, Y0
	VPXOR        Y1, Y1, Y1

class:
	VMOVDQU  (SI), Y2
	VMOVDQU  32(SI), Y3
	VPSUBUSW Y4, Y2, Y2
	VPSUBUSW Y4, Y3, Y3
	VPADDW   Y2, Y0, Y0
	VPADDW   Y3, Y1, Y1
	ADDQ     $64, SI
	DECQ     CX
	JNZ      class

	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VZEROUPPER
	RET
