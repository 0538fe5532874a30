; LANEDIFF-RECORD: {"format": 1, "target": "sm_80", "opt": 0, "passes": "default<O2>", "mllvm": ["-nvptx-early-byval-copy"], "same_as": "early-byval-copy-loads-param", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr byval([2 x <2 x i8>]) %arg13, ptr %in14, ptr %out15.kernel-byval, ptr addrspace(1) %in) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in, align 1
  %trunc = trunc i8 %load to i1
  %select = select i1 %trunc, ptr @function1, ptr @wrapper
  %call-indirect = call <8 x half> %select(<8 x half> <half 0xHA8BA, half 0xH3C01, half 0xH0000, half 0xH4B3F, half 0xHC500, half 0xHBD18, half 0xH8000, half 0xHC3B1>, ptr %arg13, ptr %in14, ptr %out15.kernel-byval)
  ret void
}

define <8 x half> @function1(<8 x half> %0, ptr %1, ptr %2, ptr %3) #0 {
entry:
  ret <8 x half> zeroinitializer
}

define <8 x half> @wrapper(<8 x half> %0, ptr %1, ptr %2, ptr %3) #0 {
entry:
  ret <8 x half> zeroinitializer
}

attributes #0 = { "target-cpu"="sm_80" }
