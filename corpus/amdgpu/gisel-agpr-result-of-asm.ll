; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel leaves ordinary operations on the result of inline assembly in AGPRs, where they cannot be selected.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in0, ptr %in1, ptr %in2) #0 {
entry:
  %load = load float, ptr %in0, align 4
  %asm-ties = call float asm "", "=a,0,~{v14},~{v14},~{v5},~{v14},~{v6},~{v16}"(float %load)
  %load1 = load i32, ptr %in1, align 4
  %bitcast = bitcast float %asm-ties to i32
  %trunc = trunc i32 %bitcast to i16
  %.splatinsert = insertelement <4 x i16> poison, i16 %trunc, i64 0
  %load2 = load <2 x half>, ptr %in2, align 4
  %call = call { <2 x half>, <4 x i16>, i32 } asm sideeffect "", "=v,=v,=v,2,1,0,~{v23}"(i32 %load1, <4 x i16> %.splatinsert, <2 x half> %load2)
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
