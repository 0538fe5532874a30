; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/224912"}, "note": "An extension of a half is folded into v_fma_mixlo_bf16, which reads it as a bfloat."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1, "expect": ["0x3ec0"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x7200"]},
; LANEDIFF:           "0x38000000",
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in3, float %in, float %in1) #0 {
entry:
  %load = load half, ptr addrspace(1) %in3, align 2
  %fpext = fpext half %load to float
  %float-dot-product2 = call float @llvm.fma.f32(float %in, float %fpext, float %in1)
  %fptrunc = fptrunc float %float-dot-product2 to bfloat
  store bfloat %fptrunc, ptr addrspace(1) %out, align 2
  ret void
}

declare float @llvm.fma.f32(float, float, float)

attributes #0 = { "target-cpu"="gfx1250" }
