; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "passes": "default<O2>", "same_as": "bitcast-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 3, "expect": [0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 2}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x i32>, ptr addrspace(1) %in, align 8
  %trunc = trunc <2 x i32> %load to <2 x i24>
  %and = and <2 x i24> %trunc, <i24 -3112188, i24 6698752>
  %bitcast4 = bitcast <2 x i24> %and to <3 x i16>
  store <3 x i16> %bitcast4, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
