; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "The mask of a compress of three lanes cannot be widened.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 3},
; LANEDIFF:           {"type": "i8", "count": 3},
; LANEDIFF:           {"type": "i64", "count": 3, "expect": ["0xcec7ea4049817f00",
; LANEDIFF:            "0xcec7ea4049817f00", "0xcec7ea4049817f00"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in39, ptr %in40, ptr addrspace(1) %out) #0 {
entry:
  %load = load <3 x i64>, ptr %in39, align 32
  %load1 = load <3 x i8>, ptr %in40, align 4
  %trunc = trunc <3 x i8> %load1 to <3 x i1>
  %vector-rearrangement10 = call <3 x i64> @llvm.experimental.vector.compress.v3i64(<3 x i64> %load, <3 x i1> %trunc, <3 x i64> splat (i64 -3546608619698946304))
  store <3 x i64> %vector-rearrangement10, ptr addrspace(1) %out, align 32
  ret void
}

declare <3 x i64> @llvm.experimental.vector.compress.v3i64(<3 x i64>, <3 x i1>, <3 x i64>)

attributes #0 = { "target-cpu"="gfx1100" }
