; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "atomicrmw usub_sat on LDS cannot be selected for gfx1100.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@shared3 = internal addrspace(3) global [560 x i8] undef, align 16

define amdgpu_kernel void @k(i32 %in) #0 {
entry:
  %atomicrmw = atomicrmw usub_sat ptr addrspace(3) @shared3, i32 %in monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
