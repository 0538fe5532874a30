; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "In a loop with two back edges, GlobalISel copies a condition from a vector register to a scalar one.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/62035"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  br label %node8

node8:                                            ; preds = %node3, %node8, %entry
  %load = load i8, ptr addrspace(1) %in, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %node8, label %node3

node3:                                            ; preds = %node8
  %gep = getelementptr i8, ptr addrspace(1) %in1, i32 %tid
  %load1 = load i8, ptr addrspace(1) %gep, align 1
  %trunc2 = trunc i8 %load1 to i1
  br i1 %trunc2, label %node8, label %node5

node5:                                            ; preds = %node3
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1030" }
