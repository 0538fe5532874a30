; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4},
; LANEDIFF:           {"type": "i64", "count": 4}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %out36.early-return, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <2 x i128>, ptr addrspace(1) %in, align 32
  %trunc = trunc <2 x i128> %load to <2 x i107>
  %gep = getelementptr [32 x i8], ptr %out36.early-return, i32 %tid
  store <2 x i107> %trunc, ptr %gep, align 32
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx90a" }
