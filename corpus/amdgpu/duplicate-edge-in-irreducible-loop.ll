; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "Making a loop reducible leaves a phi with too many entries, where both edges of a branch enter the loop at one block.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/206057"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %in2, ptr addrspace(1) %in4, i32 %in, i32 %in3) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in1, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %node45, label %node46

node45:                                           ; preds = %node48, %entry
  %load1 = load i8, ptr addrspace(1) %in2, align 1
  %trunc2 = trunc i8 %load1 to i1
  br i1 %trunc2, label %node48, label %node46

node46:                                           ; preds = %node45, %entry
  %load3 = load i8, ptr addrspace(1) %in4, align 1
  %trunc4 = trunc i8 %load3 to i1
  br i1 %trunc4, label %node48, label %node48

node48:                                           ; preds = %node46, %node46, %node45
  %phi = phi i32 [ %in3, %node46 ], [ %in, %node45 ], [ %in3, %node46 ]
  switch i32 %phi, label %after24 [
    i32 1, label %node45
  ]

after24:                                          ; preds = %node48
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
