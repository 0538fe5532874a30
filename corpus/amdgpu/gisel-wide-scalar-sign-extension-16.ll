; LANEDIFF-RECORD: {"format": 1, "target": "gfx942+gisel", "opt": 1, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [2], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "expect": [0, "0xffffff8000000000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out12.thread-id) #0 {
entry:
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %zext = zext i32 %block to i40
  %thread-id4 = shl i40 %zext, 39
  %sext = sext i40 %thread-id4 to i64
  %zext1 = zext i32 %block to i64
  %gep = getelementptr i64, ptr addrspace(1) %out12.thread-id, i64 %zext1
  store i64 %sext, ptr addrspace(1) %gep, align 8
  ret void
}

declare i32 @llvm.amdgcn.workgroup.id.x()

attributes #0 = { "target-cpu"="gfx942" }
