; LANEDIFF-RECORD: {"format": 1, "target": "sm_100a", "opt": 0, "same_as": "bitcast-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 3, "expect": [-25, 121, -98]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %bitcast = bitcast <4 x i6> splat (i6 24) to <3 x i8>
  %negate = xor <3 x i8> %bitcast, splat (i8 -1)
  store <3 x i8> %negate, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_100a" }
