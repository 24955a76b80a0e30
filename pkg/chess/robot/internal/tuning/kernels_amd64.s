//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A tile is the 64 units that Y0 to Y7 hold.
#define TILE 256

#define EACH(DO) \
	DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); \
	DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

// Sets AX to the offset of the row of input number CX.
#define ROW \
	MOVWLZX (R8)(CX*4), AX; \
	IMULL   $const_rowBytes, AX

#define ONES(Y) VPCMPEQD Y, Y, Y; VPSRLD $25, Y, Y; VPSLLD $23, Y, Y

#define BIAS(at, Y) VMOVUPS at(SI), Y
#define GATHER(at, Y) VADDPS at(SI)(AX*1), Y, Y

#define WEIGH(at, Y) \
	VMAXPS      Y8, Y, Y;  \
	VMINPS      Y9, Y, Y;  \
	VMOVUPS     Y, at(DI); \
	VMULPS      Y, Y, Y;   \
	VFMADD231PS at(DX), Y, Y10

// func activateAVX2(units *row, hidden *[network.Rows]row, inputs []network.Input, view core.Color, output *row) float32
TEXT ·activateAVX2(SB), NOSPLIT, $0-60
	MOVQ    units+0(FP), DI
	MOVQ    hidden+8(FP), SI
	MOVQ    inputs_base+16(FP), R8
	MOVBLZX view+40(FP), BX
	LEAQ    (R8)(BX*2), R8 // the half of each input that is for this view
	MOVQ    output+48(FP), DX
	MOVQ    $(const_rowBytes/TILE), R10
	VXORPS  Y8, Y8, Y8
	VXORPS  Y10, Y10, Y10
	ONES(Y9)

tile:
	EACH(BIAS)
	MOVQ inputs_len+24(FP), CX
	JMP  next

gather:
	ROW
	EACH(GATHER)

next:
	DECQ CX
	JGE  gather
	EACH(WEIGH)
	ADDQ $TILE, DI
	ADDQ $TILE, SI
	ADDQ $TILE, DX
	DECQ R10
	JNZ  tile

	VEXTRACTF128 $1, Y10, X0
	VADDPS       X0, X10, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+56(FP)
	RET

// Adds to the output's gradient, and leaves the slope of the units' sums in Y.
#define SLOPE(at, Y) \
	VMOVUPS     at(DI), Y11;      \
	VMULPS      Y8, Y11, Y;       \
	VCMPPS      $1, Y9, Y11, Y12; \
	VFMADD213PS at(R9), Y, Y11;   \
	VMOVUPS     Y11, at(R9);      \
	VADDPS      Y, Y, Y;          \
	VMULPS      at(DX), Y, Y;     \
	VANDPS      Y12, Y, Y

#define SCATTER(at, Y) VADDPS at(SI)(AX*1), Y, Y11; VMOVUPS Y11, at(SI)(AX*1)

// func propagateAVX2(units *row, hidden *[network.Rows]row, inputs []network.Input, view core.Color, output, outputGradient *row, slope float32)
TEXT ·propagateAVX2(SB), NOSPLIT, $0-68
	MOVQ         units+0(FP), DI
	MOVQ         hidden+8(FP), SI
	MOVQ         inputs_base+16(FP), R8
	MOVBLZX view+40(FP), BX
	LEAQ    (R8)(BX*2), R8 // the half of each input that is for this view
	MOVQ         output+48(FP), DX
	MOVQ         outputGradient+56(FP), R9
	VBROADCASTSS slope+64(FP), Y8
	MOVQ         $(const_rowBytes/TILE), R10
	ONES(Y9)

tile:
	EACH(SLOPE)
	MOVQ inputs_len+24(FP), CX
	XORL AX, AX // the bias comes first

scatter:
	EACH(SCATTER)
	DECQ CX
	JL   next
	ROW
	JMP  scatter

next:
	ADDQ $TILE, DI
	ADDQ $TILE, SI
	ADDQ $TILE, DX
	ADDQ $TILE, R9
	DECQ R10
	JNZ  tile
	VZEROUPPER
	RET
