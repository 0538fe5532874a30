; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 1, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i32", "count": 3}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out23.cached-neighbours, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <3 x i32>, ptr addrspace(1) %in, align 16
  %trunc = trunc <3 x i32> %load to <3 x i17>
  %gep = getelementptr i64, ptr addrspace(1) %out23.cached-neighbours, i32 %tid
  store <3 x i17> %trunc, ptr addrspace(1) %gep, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
