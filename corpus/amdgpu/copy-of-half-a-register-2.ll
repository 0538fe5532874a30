; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151", "opt": 0, "same_as": "copy-of-half-a-register", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in6, ptr addrspace(1) %out) #0 {
entry:
  %block1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %thread2 = call i32 @llvm.amdgcn.workitem.id.x()
  %id3 = add i32 %block1, %thread2
  %zext = zext i32 %id3 to i64
  %gep = getelementptr i64, ptr addrspace(1) %in6, i64 %zext
  %load = load i64, ptr addrspace(1) %gep, align 8
  %bswap84 = call i64 @llvm.bswap.i64(i64 %load)
  %sitofp = sitofp i64 %bswap84 to float
  store float %sitofp, ptr addrspace(1) %out, align 4
  ret void
}

declare i64 @llvm.bswap.i64(i64)

declare i32 @llvm.amdgcn.workitem.id.x()

declare i32 @llvm.amdgcn.workgroup.id.x()

attributes #0 = { "target-cpu"="gfx1151" }
