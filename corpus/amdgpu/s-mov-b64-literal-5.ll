; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 1, "same_as": "s-mov-b64-literal", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0xe4663f2305f334d"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i64 %arg25, ptr addrspace(1) %out) #0 {
entry:
  br label %stay9

stay9:                                            ; preds = %stay11, %entry
  %phi = phi i32 [ 0, %entry ], [ 1, %stay11 ]
  %trunc = trunc i32 %phi to i1
  br i1 %trunc, label %done7, label %stay11

stay11:                                           ; preds = %stay9
  %asm-scalars12 = call i64 asm "s_waitcnt_depctr 0\0Av_nop\0As_xor_b64 $0, $1, $2\0As_waitcnt_depctr 0\0Av_nop", "=&s,s,s,~{scc}"(i64 %arg25, i64 1028619456745517901)
  store i64 %asm-scalars12, ptr addrspace(1) %out, align 8
  br label %stay9

done7:                                            ; preds = %stay9
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
