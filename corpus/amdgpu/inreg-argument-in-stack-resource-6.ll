; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 0, "same_as": "inreg-argument-in-stack-resource", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "f32", "count": 2},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 2, "values": ["0x7390a", -1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out19.call-with-uniform-arguments, ptr addrspace(1) %in20, i32 %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2) #0 {
entry:
  %load = load i16, ptr addrspace(1) %in1, align 2
  %load1 = load <2 x i32>, ptr addrspace(1) %in2, align 8
  %call = call <2 x float> @function6(i16 %load, <2 x i32> %load1, i8 -4, ptr addrspace(1) %out19.call-with-uniform-arguments, ptr addrspace(1) %in20, i32 %in)
  ret void
}

define <2 x float> @function6(i16 inreg %0, <2 x i32> inreg %1, i8 inreg %2, ptr addrspace(1) %3, ptr addrspace(1) %4, i32 %5) #0 {
entry:
  %gep = getelementptr i64, ptr addrspace(1) %4, i32 %5
  %load = load <2 x float>, ptr addrspace(1) %gep, align 8
  ret <2 x float> %load
}

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
