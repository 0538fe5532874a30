; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 0, "same_as": "gisel-fake-use", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 3}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in9) #0 {
entry:
  %load = load <3 x i16>, ptr addrspace(1) %in9, align 8
  call void (...) @llvm.fake.use(<3 x i16> %load)
  ret void
}

declare void @llvm.fake.use(...)

attributes #0 = { "target-cpu"="gfx1030" }
