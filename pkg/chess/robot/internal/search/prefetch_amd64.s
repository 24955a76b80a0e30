//go:build !purego

#include "textflag.h"

#define FETCH(pointer) MOVQ pointer, AX; PREFETCHT0 (AX)

// func prefetchEntries(tag *uint8, static *uint64, known *bucket)
TEXT ·prefetchEntries(SB), NOSPLIT, $0-24
	FETCH(tag+0(FP))
	FETCH(static+8(FP))
	FETCH(known+16(FP))
	RET

// func prefetchCorrections(corrections *[4]*historyScore)
TEXT ·prefetchCorrections(SB), NOSPLIT, $0-8
	MOVQ corrections+0(FP), BX
	FETCH(0(BX))
	FETCH(8(BX))
	FETCH(16(BX))
	FETCH(24(BX))
	RET

// A piece's 64 scores take two cache lines.
#define PIECE(i) PREFETCHT0 (128*i)(AX); PREFETCHT0 (128*i+64)(AX)

// func prefetchSide(history *sideHistory)
TEXT ·prefetchSide(SB), NOSPLIT, $0-8
	MOVQ history+0(FP), AX
	PIECE(0); PIECE(1); PIECE(2); PIECE(3); PIECE(4); PIECE(5)
	RET
