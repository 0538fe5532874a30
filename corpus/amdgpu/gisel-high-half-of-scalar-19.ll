; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 0, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "expect": ["0x43b0", "0xc900"]},
; LANEDIFF:           {"type": "f16", "count": 2, "values": ["0x0", "0x43b0"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr <2 x half>, ptr addrspace(1) %in, i32 %tid
  %load = load <2 x half>, ptr addrspace(1) %gep, align 4
  %shufflevector = shufflevector <2 x half> %load, <2 x half> <half 0xH3449, half 0xHC900>, <2 x i32> <i32 1, i32 3>
  store <2 x half> %shufflevector, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1151" }
