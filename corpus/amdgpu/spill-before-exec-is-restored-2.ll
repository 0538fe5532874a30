; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 0, "same_as": "spill-before-exec-is-restored", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in2, ptr addrspace(1) %in3, ptr addrspace(1) %in1, i32 %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:                                             ; preds = %loop, %entry
  %gep = getelementptr i32, ptr addrspace(1) %in2, i32 %tid
  %load = load i32, ptr addrspace(1) %gep, align 4
  %load1 = load i8, ptr addrspace(1) %in3, align 1
  %trunc = trunc i8 %load1 to i1
  %gep2 = getelementptr i8, ptr addrspace(1) %in1, i32 %tid
  %load3 = load i8, ptr addrspace(1) %gep2, align 1
  %trunc4 = trunc i8 %load3 to i1
  br i1 %trunc4, label %loop, label %after

after:                                            ; preds = %loop
  %last-iteration = select i1 %trunc, i32 %load, i32 %in
  store i32 %last-iteration, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1100" }
