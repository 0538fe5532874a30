; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 3, "same_as": "gisel-fabs-into-integer-operand", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1, "expect": [-1]},
; LANEDIFF:           {"type": "f16", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load half, ptr addrspace(1) %in, align 2
  %float-lanes = fneg half %load
  %bitcast = bitcast half %float-lanes to i16
  %xor = xor i16 %bitcast, 32767
  store i16 %xor, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
