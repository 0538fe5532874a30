; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/205101"}, "note": "Two fused products of halves become v_dot2c_f32_f16, which flushes subnormals on gfx90a."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x0", "0x200"]},
; LANEDIFF:           {"type": "f16", "count": 2, "values": ["0x0", "0x7200"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x3ec00000"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in0, ptr addrspace(1) %in1, ptr addrspace(1) %out, float %in) #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in0, align 4
  %load1 = load <2 x half>, ptr addrspace(1) %in1, align 4
  %extractelement = extractelement <2 x half> %load, i64 0
  %fpext = fpext half %extractelement to float
  %extractelement2 = extractelement <2 x half> %load1, i64 0
  %fpext3 = fpext half %extractelement2 to float
  %fma = call contract float @llvm.fma.f32(float %fpext, float %fpext3, float %in)
  %extractelement4 = extractelement <2 x half> %load, i64 1
  %fpext5 = fpext half %extractelement4 to float
  %extractelement6 = extractelement <2 x half> %load1, i64 1
  %fpext7 = fpext half %extractelement6 to float
  %float-dot-product = call contract float @llvm.fma.f32(float %fpext5, float %fpext7, float %fma)
  store float %float-dot-product, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.fma.f32(float, float, float)

attributes #0 = { "target-cpu"="gfx90a" }
