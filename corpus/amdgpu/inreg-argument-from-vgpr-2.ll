; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 2, "same_as": "inreg-argument-from-vgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in35) #0 {
entry:
  call void @function13(ptr addrspace(1) %in35)
  ret void
}

define <4 x i33> @function12(i24 inreg %0) #0 {
entry:
  ret <4 x i33> zeroinitializer
}

define void @function13(ptr addrspace(1) %0) #0 {
entry:
  %load = load i32, ptr addrspace(1) %0, align 4
  %trunc = trunc i32 %load to i24
  %call = call <4 x i33> @function12(i24 %trunc)
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
