//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// ROW is a vector of 32 times the byte n, as row n of numbers.
#define ROW(n) \
	DATA numbers<>+(32*n+0)(SB)/8, $(n*0x0101010101010101); \
	DATA numbers<>+(32*n+8)(SB)/8, $(n*0x0101010101010101); \
	DATA numbers<>+(32*n+16)(SB)/8, $(n*0x0101010101010101); \
	DATA numbers<>+(32*n+24)(SB)/8, $(n*0x0101010101010101)

ROW(0)
ROW(1)
ROW(2)
ROW(3)
ROW(4)
ROW(5)
ROW(6)
GLOBL numbers<>(SB), RODATA|NOPTR, $224

// The counts of colours 4k to 4k+3 fill the three bytes from 3k.
DATA byThree<>+0(SB)/8, $0x8005040380020100
DATA byThree<>+8(SB)/8, $0x8080808080800706
GLOBL byThree<>(SB), RODATA|NOPTR, $16

// FIELD moves the six bits from 6i of each word of X0 to its byte i, in X1.
#define FIELD(i, mask) \
	VPSLLD $(2*i), X0, X2; \
	VPAND  mask, X2, X2; \
	VPOR   X2, X1, X1

// func countTablesAVX2(secrets []Code, tables *[tableSize]uint8)
TEXT ·countTablesAVX2(SB), NOSPLIT, $0-32
	MOVQ     secrets_base+0(FP), SI
	MOVQ     secrets_len+8(FP), CX
	MOVQ     tables+24(FP), DI
	VPCMPEQB X4, X4, X4
	VPSRLD   $26, X4, X4 // X4 to X7: six low bits in one byte of each word
	VPSLLD   $8, X4, X5
	VPSLLD   $16, X4, X6
	VPSLLD   $24, X4, X7

secret:
	VMOVQ   Code_counts(SI), X0
	VPSHUFB byThree<>(SB), X0, X0
	VPAND   X4, X0, X1
	FIELD(1, X5)
	FIELD(2, X6)
	FIELD(3, X7)
	VMOVDQU X1, (DI)
	ADDQ    $Code__size, SI
	ADDQ    $const_tableSize, DI
	DECQ    CX
	JNZ     secret
	RET

// MATCH takes one from the unmatched pegs in Y14 where the secret, whose counts
// are in Y13, has more of peg i's colour than the earlier pegs take.
#define MATCH(i, color) \
	VPSHUFB  color, Y13, Y15; \
	VPCMPGTB (multisetBlock_taken+32*i)(AX), Y15, Y15; \
	VPADDB   Y15, Y14, Y14

// COUNT adds one, up to 127, to the lanes of counter that have n pegs unmatched.
#define COUNT(n, counter) \
	VPCMPEQB (32*n)(R8), Y14, Y15; \
	VPSUBSB  Y15, counter, counter

#define MATCH_FOUR \
	VBROADCASTI128 (SI), Y13; \
	VMOVDQU      (R9), Y14; \
	MATCH(0, Y0); \
	MATCH(1, Y1); \
	MATCH(2, Y2); \
	MATCH(3, Y3)

#define COUNT_FIVE_AND_STEP \
	COUNT(0, Y6); \
	COUNT(1, Y7); \
	COUNT(2, Y8); \
	COUNT(3, Y9); \
	COUNT(4, Y10); \
	ADDQ $const_tableSize, SI; \
	CMPQ SI, CX

// CAP adds a counter to the merit in Y14, but no more than its cap.
#define CAP(n, counter) \
	VPMINUB (32*n)(R10), counter, counter; \
	VPADDB  counter, Y14, Y14

// func meritBoundsAVX2(blocks []multisetBlock, tables [][tableSize]uint8, pegs int, caps *[Lanes]uint8, out *uint8) int
TEXT ·meritBoundsAVX2(SB), NOSPLIT, $32-80
	MOVQ    blocks_base+0(FP), AX
	MOVQ    blocks_len+8(FP), BX
	MOVQ    tables_len+32(FP), CX
	IMULQ   $const_tableSize, CX
	ADDQ    tables_base+24(FP), CX
	MOVQ    pegs+48(FP), DX
	MOVQ    caps+56(FP), R10
	MOVQ    out+64(FP), DI
	LEAQ    numbers<>(SB), R8
	IMUL3Q  $32, DX, R9
	ADDQ    R8, R9
	VPXOR   Y14, Y14, Y14
	VMOVDQU Y14, (SP)               // the highest bound of each lane

block:
	MOVQ    tables_base+24(FP), SI
	VMOVDQU (multisetBlock_colors+0*32)(AX), Y0
	VMOVDQU (multisetBlock_colors+1*32)(AX), Y1
	VMOVDQU (multisetBlock_colors+2*32)(AX), Y2
	VMOVDQU (multisetBlock_colors+3*32)(AX), Y3
	VMOVDQU (multisetBlock_colors+4*32)(AX), Y4
	VMOVDQU (multisetBlock_colors+5*32)(AX), Y5
	VPXOR   Y6, Y6, Y6              // Y6 to Y12: the secrets, by unmatched pegs
	VPXOR   Y7, Y7, Y7
	VPXOR   Y8, Y8, Y8
	VPXOR   Y9, Y9, Y9
	VPXOR   Y10, Y10, Y10
	VPXOR   Y11, Y11, Y11
	VPXOR   Y12, Y12, Y12
	CMPQ    DX, $5
	JEQ     five
	JGT     six

four:
	MATCH_FOUR
	COUNT_FIVE_AND_STEP
	JB  four
	JMP sum

five:
	MATCH_FOUR
	MATCH(4, Y4)
	COUNT(5, Y11)
	COUNT_FIVE_AND_STEP
	JB  five
	JMP sum

six:
	MATCH_FOUR
	MATCH(4, Y4)
	MATCH(5, Y5)
	COUNT(5, Y11)
	COUNT(6, Y12)
	COUNT_FIVE_AND_STEP
	JB six

sum:
	VPMINUB 32(R8), Y6, Y14          // a win counts twice
	CAP(0, Y6)
	CAP(1, Y7)
	CAP(2, Y8)
	CAP(3, Y9)
	CAP(4, Y10)
	CAP(5, Y11)
	CAP(6, Y12)
	VMOVDQU Y14, (DI)
	VPMAXUB (SP), Y14, Y14
	VMOVDQU Y14, (SP)
	ADDQ    $32, DI
	ADDQ    $multisetBlock__size, AX
	DECQ    BX
	JNZ     block

	VEXTRACTI128 $1, Y14, X15
	VPMAXUB      X15, X14, X14
	VPSRLDQ      $8, X14, X15
	VPMAXUB      X15, X14, X14
	VPSRLDQ      $4, X14, X15
	VPMAXUB      X15, X14, X14
	VPSRLDQ      $2, X14, X15
	VPMAXUB      X15, X14, X14
	VPSRLDQ      $1, X14, X15
	VPMAXUB      X15, X14, X14
	VPEXTRB      $0, X14, AX
	MOVQ         AX, ret+72(FP)
	VZEROUPPER
	RET
