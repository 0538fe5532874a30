; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "verdicts": {"16": "unsupported", "19": "pass", "22": "pass"}}
; The sign operations move into the source modifiers of v_cvt_f32_f16, which must keep a NaN's sign.
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1}, {"type": "f16", "values": ["0x7e00"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %half = load half, ptr addrspace(1) %in
  %float = fpext half %half to float
  %magnitude = call float @llvm.fabs.f32(float %float)
  %negative = fneg float %magnitude
  store float %negative, ptr addrspace(1) %out
  ret void
}

declare float @llvm.fabs.f32(float)
