; LANEDIFF-RECORD: {"format": 1, "target": "sm_90a", "opt": 2, "passes": "default<O2>", "mllvm": ["-nvptx-early-byval-copy"], "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "With -nvptx-early-byval-copy, the local copy of a byval parameter is read with ld.param.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 48},
; LANEDIFF:           {"type": "f32", "count": 2, "expect": ["0x0", "0x0"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr byval({ <2 x i8>, <2 x float>, { <8 x i8>, i32 }, i32, i64 }) %arg3, ptr addrspace(1) %out) #0 {
entry:
  %kernel-byval1 = load <2 x float>, ptr %arg3, align 8
  store <2 x float> %kernel-byval1, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_90a" }
