; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 3, "same_as": "promote-v3-odd-integer", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [[0, 0, 0],
; LANEDIFF:           {"type": "i32", "count": 3, "expect": [0, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(<3 x i24> %arg2, ptr addrspace(1) %out) #0 {
entry:
  %zext = zext <3 x i24> %arg2 to <3 x i32>
  store <3 x i32> %zext, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
