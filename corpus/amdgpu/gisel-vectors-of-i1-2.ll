; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 2, "same_as": "gisel-vectors-of-i1", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in20, ptr addrspace(1) %in21, ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <4 x i8>, ptr addrspace(1) %in20, align 4
  %load1 = load <4 x i8>, ptr addrspace(1) %in21, align 4
  %trunc = trunc <4 x i8> %load1 to <4 x i1>
  %load2 = load i8, ptr addrspace(1) %in, align 1
  %vector-lane-query68 = call i8 @llvm.experimental.vector.extract.last.active.v4i8(<4 x i8> %load, <4 x i1> %trunc, i8 %load2)
  %sext = sext i8 %vector-lane-query68 to i32
  store i32 %sext, ptr addrspace(1) %out, align 4
  ret void
}

declare i8 @llvm.experimental.vector.extract.last.active.v4i8(<4 x i8>, <4 x i1>, i8)

attributes #0 = { "target-cpu"="gfx1250" }
