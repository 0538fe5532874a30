; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 0, "passes": "default<O2>", "same_as": "mfma-hazard-across-call", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in7, ptr addrspace(1) %in1) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in1, align 1
  %trunc = trunc i8 %load to i1
  %select = select i1 %trunc, ptr @function1, ptr @wrapper
  %call = call { i17, <4 x i16> } %select({ i17, <4 x i16> } zeroinitializer, ptr addrspace(1) %in7)
  ret void
}

define { i17, <4 x i16> } @function1({ i17, <4 x i16> } %0, ptr addrspace(1) %1) #0 {
entry:
  %insertvalue = insertvalue { i17, <4 x i16> } %0, i17 0, 0
  ret { i17, <4 x i16> } %insertvalue
}

define { i17, <4 x i16> } @wrapper({ i17, <4 x i16> } %0, ptr addrspace(1) %1) #0 {
entry:
  ret { i17, <4 x i16> } zeroinitializer
}

attributes #0 = { "target-cpu"="gfx908" }
