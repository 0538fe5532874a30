; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 1, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 1]},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x0", "0x3bbb"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in12, ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x half>, ptr %in12, align 4
  %load1 = load <2 x i8>, ptr addrspace(1) %in, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  %bitcast = bitcast i32 1002146122 to <2 x half>
  %float-class5 = select <2 x i1> %trunc, <2 x half> %bitcast, <2 x half> %load
  store <2 x half> %float-class5, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
