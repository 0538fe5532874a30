; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201+gisel", "opt": 1, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 3},
; LANEDIFF:           {"type": "i64", "count": 4}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out67.cached-load, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <4 x i64>, ptr addrspace(1) %in, align 32
  %trunc = trunc <4 x i64> %load to <4 x i33>
  %gep = getelementptr [32 x i8], ptr addrspace(1) %out67.cached-load, i32 %tid
  store <4 x i33> %trunc, ptr addrspace(1) %gep, align 32
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1201" }
