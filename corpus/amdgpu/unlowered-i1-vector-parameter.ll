; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201", "opt": 0, "mllvm": ["-amdgpu-ir-lower-kernel-arguments=0"], "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "With -amdgpu-ir-lower-kernel-arguments=0, a `<2 x i1>` kernel parameter is read as one byte a lane.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           [0, 0, 0, 0],
; LANEDIFF:           [0, 0, 0, 0],
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           [0, 0],
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i32", "count": 2, "expect": [0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i16 %arg2, <4 x i64> %arg4, <4 x float> %arg5, ptr addrspace(1) %out12.kernel-parameter, <2 x i1> %arg13, i32 %in, ptr addrspace(1) %out) #0 {
entry:
  store i32 %in, ptr addrspace(1) %out12.kernel-parameter, align 4
  %zext = zext <2 x i1> %arg13 to <2 x i32>
  store <2 x i32> %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1201" }
