; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "gisel-lane-mask-from-vgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in2, i32 %in1, i32 %in3) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load i8, ptr addrspace(1) %in2, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %node14, label %node23

node14:                                           ; preds = %node15, %node14, %entry
  %phi108 = phi i32 [ %load1, %node15 ], [ %in3, %node14 ], [ %in1, %entry ]
  %trunc115 = trunc i32 %phi108 to i1
  br i1 %trunc115, label %node14, label %node15

node15:                                           ; preds = %node14
  %gep = getelementptr i32, ptr addrspace(1) %in, i32 %tid
  %load1 = load i32, ptr addrspace(1) %gep, align 4
  br label %node14

node23:                                           ; preds = %entry
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx90a" }
