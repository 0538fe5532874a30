; LANEDIFF-RECORD: {"format": 1, "target": "sm_100", "opt": 1, "same_as": "dynamic-shared-name-with-dot", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "invalid-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "shared": 640,
; LANEDIFF:  "args": [{"type": "i32", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

@dynamic.tile = external addrspace(3) global [0 x i32], align 16

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %dynamic-shared1 = load i32, ptr addrspace(3) @dynamic.tile, align 4
  store i32 %dynamic-shared1, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_100" }
