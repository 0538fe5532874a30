; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "On gfx908 GlobalISel writes a scalar register straight into an AGPR.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1},
; LANEDIFF:           {"type": "f32", "count": 6}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in12, ptr addrspace(1) %in) #0 {
entry:
  %load = load i16, ptr %in12, align 2
  %call = call { i16, <2 x half> } asm "", "=v,=a,1,0"(<2 x half> splat (half 0xHFBFF), i16 %load)
  %load1 = load <6 x float>, ptr addrspace(1) %in, align 32
  %asm-ties14 = call <6 x float> asm sideeffect "", "=v,0"(<6 x float> %load1)
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
