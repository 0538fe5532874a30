; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 2, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "values": ["0x1fffffff0"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load i64, ptr addrspace(1) %in, align 8
  %trunc = trunc i64 %load to i33
  %gep = getelementptr i64, ptr addrspace(1) %in1, i32 %tid
  %load1 = load i64, ptr addrspace(1) %gep, align 8
  %trunc2 = trunc i64 %load1 to i33
  %smax = call i33 @llvm.smax.i33(i33 %trunc, i33 %trunc2)
  %zext = zext i33 %smax to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

declare i33 @llvm.smax.i33(i33, i33)

attributes #0 = { "target-cpu"="gfx90a" }
