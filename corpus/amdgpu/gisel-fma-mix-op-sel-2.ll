; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 0, "same_as": "gisel-fma-mix-op-sel", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x0", "0x2a4e"]},
; LANEDIFF:           {"type": "f32", "count": 2},
; LANEDIFF:           {"type": "f32", "count": 2},
; LANEDIFF:           {"type": "f32", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in16, ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <2 x float>, ptr addrspace(1) %in, align 8
  %load1 = load <2 x float>, ptr addrspace(1) %in1, align 8
  %load2 = load <2 x half>, ptr %in16, align 4
  %fpext = fpext <2 x half> %load2 to <2 x float>
  %fmul = fmul nnan ninf nsz contract <2 x float> %load, %load1
  %mixed-precision = fsub nnan nsz contract <2 x float> %fmul, %fpext
  store <2 x float> %mixed-precision, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
