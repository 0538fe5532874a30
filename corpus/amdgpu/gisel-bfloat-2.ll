; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 3, "same_as": "gisel-bfloat", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x bfloat>, ptr addrspace(1) %in, align 4
  %call = call <4 x float> @function(<2 x bfloat> %load)
  ret void
}

define internal <4 x float> @function(<2 x bfloat> %0) #0 {
entry:
  ret <4 x float> zeroinitializer
}

attributes #0 = { "target-cpu"="gfx908" }
