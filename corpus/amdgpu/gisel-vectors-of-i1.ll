; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel cannot legalise extending some vectors of i1.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2, "expect": [0, 0]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %in, i64 %in1) #0 {
entry:
  %vector-lane-query4 = call <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64 %in, i64 %in1)
  %zext = zext <2 x i1> %vector-lane-query4 to <2 x i8>
  store <2 x i8> %zext, ptr addrspace(1) %out, align 2
  ret void
}

declare <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64, i64)

attributes #0 = { "target-cpu"="gfx1151" }
