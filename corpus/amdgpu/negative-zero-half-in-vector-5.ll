; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030", "opt": 1, "same_as": "negative-zero-half-in-vector", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": ["0x80000000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in0, ptr addrspace(1) %out1.amdgcn-approximation, ptr addrspace(1) %out3.amdgcn-readfirstlane) local_unnamed_addr #0 {
entry:
  %load = load half, ptr addrspace(1) %in0, align 2
  %fpext = fpext half %load to float
  %amdgcn-pack = insertelement <2 x half> <half poison, half 0xH8000>, half %load, i64 0
  store float %fpext, ptr addrspace(1) %out1.amdgcn-approximation, align 4
  %bitcast = bitcast <2 x half> %amdgcn-pack to i32
  store i32 %bitcast, ptr addrspace(1) %out3.amdgcn-readfirstlane, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1030" }
