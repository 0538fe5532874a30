; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "In an irreducible loop a phi's incoming value is never updated, so the loop does not end.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/217737"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           245,
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %in3, i32 %in, i32 %in4, i32 %in2) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in3, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %node5, label %node8

node5:                                            ; preds = %node8, %node6, %entry
  %phi = phi i32 [ %in, %entry ], [ %lshr2, %node6 ], [ %in4, %node8 ]
  %lshr = lshr i32 %phi, 1
  br label %node6

node6:                                            ; preds = %node9, %node5
  %phi1 = phi i32 [ %in2, %node9 ], [ %lshr, %node5 ]
  %lshr2 = lshr i32 %phi1, 1
  %and = and i32 %lshr2, 3
  switch i32 %and, label %node8 [
    i32 1, label %node5
    i32 3, label %node10
  ]

node8:                                            ; preds = %node6, %entry
  %load3 = load i8, ptr addrspace(1) %in1, align 1
  %trunc4 = trunc i8 %load3 to i1
  br i1 %trunc4, label %node5, label %node9

node9:                                            ; preds = %node8
  br label %node6

node10:                                           ; preds = %node6
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
