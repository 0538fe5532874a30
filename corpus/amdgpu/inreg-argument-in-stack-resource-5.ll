; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64+gisel", "opt": 0, "same_as": "inreg-argument-in-stack-resource", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4, "values": [0, 0, 0, 88]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 2},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in25, ptr %out26.call-with-uniform-arguments, ptr %in27, i32 %in) #0 {
entry:
  %load = load <4 x i8>, ptr %in25, align 4
  %call = call <2 x half> @function5(<4 x i8> %load, ptr %out26.call-with-uniform-arguments, i32 %in, ptr %in27)
  ret void
}

define <2 x half> @function5(<4 x i8> inreg %0, ptr %1, i32 %2, ptr %3) #0 {
entry:
  %gep = getelementptr i32, ptr %3, i32 %2
  %load = load <2 x half>, ptr %gep, align 4
  ret <2 x half> %load
}

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
