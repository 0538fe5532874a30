; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 2, "mllvm": ["-verify-machineinstrs"], "same_as": "gisel-lane-mask-from-vgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in2, ptr addrspace(1) %in3) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop11

loop11:                                           ; preds = %node8, %loop11, %entry
  %load = load i8, ptr addrspace(1) %in2, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %loop11, label %node8

node8:                                            ; preds = %loop11
  %gep = getelementptr i8, ptr addrspace(1) %in3, i32 %tid
  %load1 = load i8, ptr addrspace(1) %gep, align 1
  %trunc2 = trunc i8 %load1 to i1
  br i1 %trunc2, label %loop11, label %while18

while18:                                          ; preds = %node8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
