; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 1, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 2, "expect": ["0x0", "0xc6d20000"]},
; LANEDIFF:           {"type": "i16", "count": 2, "values": [0, "0xc697"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  %shl = shl <2 x i16> %load, splat (i16 8)
  %sitofp = sitofp <2 x i16> %shl to <2 x float>
  store <2 x float> %sitofp, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
