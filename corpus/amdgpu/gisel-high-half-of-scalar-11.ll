; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 2, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x0", "0x8009"]},
; LANEDIFF:           {"type": "f32", "count": 2, "expect": ["0x80000000", "0x35100000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in, align 4
  %fpext = fpext <2 x half> %load to <2 x float>
  %fneg = fneg <2 x float> %fpext
  store <2 x float> %fneg, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
