; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel has no rule for llvm.fptosi.sat and llvm.fptoui.sat.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/174726"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %fptosi.sat = call i32 @llvm.fptosi.sat.i32.f32(float %in)
  store i32 %fptosi.sat, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.fptosi.sat.i32.f32(float)

attributes #0 = { "target-cpu"="gfx950" }
