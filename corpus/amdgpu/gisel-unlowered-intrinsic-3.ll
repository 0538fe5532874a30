; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 3, "same_as": "gisel-unlowered-intrinsic", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "values": [0]}]}
target triple = "amdgcn-amd-amdhsa"

@shared1 = internal addrspace(3) global [2 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in, i32 %tid
  %load = load i32, ptr addrspace(1) %gep, align 4
  %gep1 = getelementptr [7 x i8], ptr addrspace(3) @shared1, i32 %load
  call void @llvm.memset.inline.p3.i64(ptr addrspace(3) %gep1, i8 -91, i64 2, i1 false)
  ret void
}

declare void @llvm.memset.inline.p3.i64(ptr addrspace(3), i8, i64, i1)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx90a" }
