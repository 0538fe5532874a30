; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "With single-precision inputs flushed, a double is rounded twice on its way to a subnormal bfloat.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1},
; LANEDIFF:           "0xb7a7ffffffffffff"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, double %in) #0 {
entry:
  %fptrunc = fptrunc double %in to bfloat
  store bfloat %fptrunc, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="ieee,preserve-sign" "target-cpu"="gfx1030" }
