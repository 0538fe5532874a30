; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64", "opt": 3, "same_as": "s-mov-b64-literal", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": ["0x7ffffffffff00000"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %asm-scalars8 = call i64 asm sideeffect "s_waitcnt_depctr 0\0Av_nop\0As_xor_b64 $0, $1, $2\0As_waitcnt_depctr 0\0Av_nop", "=&s,s,s,~{scc}"(i64 -1048576, i64 -9223372036854775808)
  store i64 %asm-scalars8, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
