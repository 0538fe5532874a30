; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 1, "same_as": "bitop3-shared-subexpression", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           1,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in27, ptr addrspace(1) %out, i32 %in, i32 %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in27, i32 %tid
  %load = load i32, ptr addrspace(1) %gep, align 4
  %ctpop10 = and i32 %in, %load
  %xor = xor i32 %in1, %ctpop10
  %or = or i32 %xor, %ctpop10
  %xor1 = xor i32 %or, %xor
  store i32 %xor1, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx950" }
