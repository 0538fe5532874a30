; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 1, "same_as": "irreducible-loop-hangs", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           0,
; LANEDIFF:           154]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, i32 %in3, i32 %in2) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in1, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %node3, label %node5

node3:                                            ; preds = %node4, %entry
  %phi = phi i32 [ %phi1, %node4 ], [ %in2, %entry ]
  %lshr = lshr i32 %phi, 1
  br label %node4

node4:                                            ; preds = %node5, %node3
  %phi1 = phi i32 [ %lshr, %node3 ], [ %in3, %node5 ]
  %trunc2 = trunc i32 %phi1 to i1
  br i1 %trunc2, label %node3, label %node5

node5:                                            ; preds = %node4, %entry
  %load3 = load i8, ptr addrspace(1) %in, align 1
  %trunc4 = trunc i8 %load3 to i1
  br i1 %trunc4, label %node4, label %node6

node6:                                            ; preds = %node5
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
