; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "With true16, GlobalISel cannot select the truncation that feeds a mixed-precision fma.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/205431"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in46, ptr addrspace(1) %out, float %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in46, i32 %tid
  %load = load <2 x half>, ptr addrspace(1) %gep, align 4
  %extractelement = extractelement <2 x half> %load, i64 0
  %fpext = fpext half %extractelement to float
  %extractelement1 = extractelement <2 x half> %load, i64 1
  %fpext2 = fpext half %extractelement1 to float
  %float-dot-product16 = call float @llvm.fma.f32(float %in, float %fpext2, float %fpext)
  store float %float-dot-product16, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.fma.f32(float, float, float)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
