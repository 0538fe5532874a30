; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "same_as": "fdiv-leaves-flushing-on", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           "0x208cbb",
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out38.float-arithmetic, ptr addrspace(1) %out, float %in, float %in1, float %in2) #0 {
entry:
  %float-divide = fdiv float %in, -0.000000e+00
  %bitcast = bitcast float %float-divide to i32
  store i32 %bitcast, ptr addrspace(1) %out, align 4
  %float-arithmetic = fsub float %in2, %in1
  store float %float-arithmetic, ptr addrspace(1) %out38.float-arithmetic, align 4
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="gfx1100" }
