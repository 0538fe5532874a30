; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 2, "same_as": "gisel-saturating-conversion", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %fptoui.sat = call i32 @llvm.fptoui.sat.i32.f32(float %in)
  store i32 %fptoui.sat, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.fptoui.sat.i32.f32(float)

attributes #0 = { "target-cpu"="gfx1151" }
