// What the AVX2 and AVX-512 kernels share. Each defines WHITE and BLACK, which apply
// DO to the registers of one view. SI points to the rows, and DI to the change.

#define ADD(at, base, V) VPADDW at(base), V, V
#define SUBTRACT(at, base, V) VPSUBW at(base), V, V

// Applies the rows whose numbers are in AX, for White, and in BX, for Black.
#define ROWS(DO) \
	SHLL $8, AX; ADDQ SI, AX; \
	SHLL $8, BX; ADDQ SI, BX; \
	WHITE(DO, AX); BLACK(DO, BX)

// Applies a list of the change.
#define PIECES(DO, inputs, loop, test) \
	MOVBLZX (inputs+Inputs_len)(DI), CX; \
	JMP     test;                        \
loop:                                    \
	MOVWLZX (inputs+0)(DI)(CX*4), AX;    \
	MOVWLZX (inputs+2)(DI)(CX*4), BX;    \
	ROWS(DO);                            \
test:                                    \
	DECQ    CX;                          \
	JGE     loop

// Clips the units of V between ZEROS and ONES, and adds (unit × weight) × unit to SUM.
#define WEIGH(at, base, V) \
	VPMAXSW  ZEROS, V, V;          \
	VPMINSW  ONES, V, V;           \
	VPMULLW  at(base), V, PRODUCT; \
	VPMADDWD PRODUCT, V, V;        \
	VPADDD   V, SUM, SUM

// Sums the eight numbers of Y10 into AX.
#define SUM_LANES \
	VEXTRACTI128 $1, Y10, X0;   \
	VPADDD       X0, X10, X0;   \
	VPSHUFD      $0x4e, X0, X1; \
	VPADDD       X1, X0, X0;    \
	VPSHUFD      $0xb1, X0, X1; \
	VPADDD       X1, X0, X0;    \
	VMOVD        X0, AX
