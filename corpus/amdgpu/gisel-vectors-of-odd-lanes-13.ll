; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 1, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 5, "expect": [0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i64", "count": 8}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %out11.extend, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <4 x i128>, ptr addrspace(1) %in, align 64
  %trunc = trunc <4 x i128> %load to <4 x i68>
  %gep = getelementptr [64 x i8], ptr %out11.extend, i32 %tid
  store <4 x i68> %trunc, ptr %gep, align 64
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx1100" }
