; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "GlobalISel folds the negation of a splat into only one half of a packed operand, and with the wrong sign.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2, "values": ["0x3f", "0x0"]},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x3f", "0x3f"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in, align 4
  %load1 = load <2 x half>, ptr addrspace(1) %in1, align 4
  %fneg = fneg <2 x half> %load1
  %shufflevector = shufflevector <2 x half> %fneg, <2 x half> poison, <2 x i32> zeroinitializer
  %amdgcn-pack6 = fsub <2 x half> %load, %shufflevector
  store <2 x half> %amdgcn-pack6, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
