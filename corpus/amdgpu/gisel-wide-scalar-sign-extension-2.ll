; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 0, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "values": ["0x956005e9d6b3a303"]},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in34, ptr addrspace(1) %in35, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in34, i32 %tid
  %load = load i64, ptr addrspace(1) %gep, align 8
  %trunc = trunc i64 %load to i63
  %load1 = load i64, ptr addrspace(1) %in35, align 8
  %trunc2 = trunc i64 %load1 to i63
  %icmp = icmp slt i63 %trunc, %trunc2
  %zext = zext i1 %icmp to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx90a" }
