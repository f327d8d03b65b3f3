#include "textflag.h"

// A vector is 256 bytes, and fills the registers Y0 to Y7.
#define EACH(op) op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)

#define LOAD(at, y) VMOVUPS at(DI), y
#define STORE(at, y) VMOVUPS y, at(DI)
#define GATHER(at, y) VMULPS at(AX), Y8, Y9; VADDPS Y9, y, y
#define SCATTER(at, y) VMULPS y, Y8, Y9; VADDPS at(AX), Y9, Y9; VMOVUPS Y9, at(AX)

// NEXT points AX at the next row, and fills Y8 with its scale.
#define NEXT MOVWQZX (BX), AX; SHLQ $8, AX; ADDQ SI, AX; VBROADCASTSS (DX), Y8; ADDQ $2, BX; ADDQ $4, DX

TEXT ·gatherAVX(SB), NOSPLIT, $0-80
	MOVQ sum+0(FP), DI
	MOVQ table_base+8(FP), SI
	MOVQ rows_base+32(FP), BX
	MOVQ rows_len+40(FP), CX
	MOVQ scales_base+56(FP), DX
	EACH(LOAD)

loop:
	DECQ CX
	JL   done
	NEXT
	EACH(GATHER)
	JMP  loop

done:
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·scatterAVX(SB), NOSPLIT, $0-80
	MOVQ v+0(FP), DI
	MOVQ table_base+8(FP), SI
	MOVQ rows_base+32(FP), BX
	MOVQ rows_len+40(FP), CX
	MOVQ scales_base+56(FP), DX
	EACH(LOAD)

loop:
	DECQ CX
	JL   done
	NEXT
	EACH(SCATTER)
	JMP  loop

done:
	VZEROUPPER
	RET
