; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 3, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0xf4e6d900e133a7a5"]},
; LANEDIFF:           {"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in14, ptr addrspace(1) %in15, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load i64, ptr addrspace(1) %in14, align 8
  %trunc = trunc i64 %load to i40
  %gep = getelementptr i64, ptr addrspace(1) %in15, i32 %tid
  %load1 = load i64, ptr addrspace(1) %gep, align 8
  %trunc2 = trunc i64 %load1 to i40
  %sadd.with.overflow = call { i40, i1 } @llvm.sadd.with.overflow.i40(i40 %trunc, i40 %trunc2)
  %with-overflow = extractvalue { i40, i1 } %sadd.with.overflow, 1
  %zext = zext i1 %with-overflow to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

declare { i40, i1 } @llvm.sadd.with.overflow.i40(i40, i40)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx908" }
