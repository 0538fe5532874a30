; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "same_as": "last-active-not-split", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in26, ptr addrspace(1) %in27, ptr addrspace(1) %in28, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in26, align 4
  %load1 = load <2 x i8>, ptr addrspace(1) %in27, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  %load2 = load i16, ptr addrspace(1) %in28, align 2
  %vector-lane-query42 = call i16 @llvm.experimental.vector.extract.last.active.v2i16(<2 x i16> %load, <2 x i1> %trunc, i16 %load2)
  store i16 %vector-lane-query42, ptr addrspace(1) %out, align 2
  ret void
}

declare i16 @llvm.experimental.vector.extract.last.active.v2i16(<2 x i16>, <2 x i1>, i16)

attributes #0 = { "target-cpu"="gfx942" }
