; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 3, "same_as": "packed-bfloat-inline-constant", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 2},
; LANEDIFF:           {"type": "bf16", "count": 2, "expect": ["0xc080", "0xc080"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x bfloat>, ptr addrspace(1) %in, align 4
  %fmuladd = call <2 x bfloat> @llvm.fmuladd.v2bf16(<2 x bfloat> %load, <2 x bfloat> %load, <2 x bfloat> splat (bfloat 0xRC080))
  store <2 x bfloat> %fmuladd, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x bfloat> @llvm.fmuladd.v2bf16(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>) #1

attributes #0 = { "target-cpu"="gfx1250" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
