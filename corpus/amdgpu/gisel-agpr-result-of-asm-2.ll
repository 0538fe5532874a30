; LANEDIFF-RECORD: {"format": 1, "target": "gfx942+gisel", "opt": 2, "same_as": "gisel-agpr-result-of-asm", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 8},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in32, float %in) #0 {
entry:
  %asm-ties15 = call float asm "", "=a,0,~{v16},~{v21},~{v23},~{v17},~{v16},~{v9}"(float %in)
  %load = load <8 x float>, ptr addrspace(1) %in32, align 32
  %bitcast = bitcast float %asm-ties15 to i32
  %sext = sext i32 %bitcast to i64
  %call = call { i64, <8 x float>, float } asm "", "=a,=v,=a,2,1,0"(float %asm-ties15, <8 x float> %load, i64 %sext)
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
