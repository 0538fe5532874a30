; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel has no rule for compressing a vector.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": ["0x7fffff", "0x709ff147659fe457"]},
; LANEDIFF:           {"type": "i64", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in24, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x i64>, ptr addrspace(1) %in, align 16
  %load1 = load <2 x i8>, ptr addrspace(1) %in24, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  %vector-rearrangement1 = call <2 x i64> @llvm.experimental.vector.compress.v2i64(<2 x i64> %load, <2 x i1> %trunc, <2 x i64> <i64 8388607, i64 8115470342494872663>)
  store <2 x i64> %vector-rearrangement1, ptr addrspace(1) %out, align 16
  ret void
}

declare <2 x i64> @llvm.experimental.vector.compress.v2i64(<2 x i64>, <2 x i1>, <2 x i64>)

attributes #0 = { "target-cpu"="gfx1100" }
