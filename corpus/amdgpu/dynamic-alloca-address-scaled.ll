; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "With scratch in a buffer, a dynamic alloca's address is the stack pointer, which is scaled by the wave's size.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "bf16", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 2},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@global = protected local_unnamed_addr addrspace(1) global [1 x i32] zeroinitializer, align 4

define amdgpu_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %in2, ptr addrspace(1) %out, i32 %in, i32 %in3) local_unnamed_addr #0 {
entry:
  %load = load i8, ptr addrspace(1) %in1, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %after, label %then

then:                                             ; preds = %entry
  store i32 %in, ptr addrspace(1) @global, align 4
  br label %after

after:                                            ; preds = %then, %entry
  %load1 = load bfloat, ptr addrspace(1) %in2, align 2
  %alloca = alloca [24 x i8], align 16, addrspace(5)
  %gep = getelementptr i16, ptr addrspace(5) %alloca, i32 %in3
  store bfloat %load1, ptr addrspace(5) %gep, align 2
  %dynamic-array = load <2 x i16>, ptr addrspace(5) %alloca, align 16
  store <2 x i16> %dynamic-array, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
