; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 2, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2, "values": [0, -1862]},
; LANEDIFF:           {"type": "i16", "count": 2, "expect": [-1862, 255]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in31, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in31, i32 %tid
  %load = load <2 x i16>, ptr addrspace(1) %gep, align 4
  %shuffle = shufflevector <2 x i16> %load, <2 x i16> <i16 -32768, i16 255>, <2 x i32> <i32 1, i32 3>
  store <2 x i16> %shuffle, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1100" }
