; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "note": "GlobalISel misplaces the lanes of a vector of i6 that it stores in pieces.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/136739"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "expect": [0, "0x1c000"]},
; LANEDIFF:           {"type": "i8", "count": 16, "values": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 7, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out13.bitcast, ptr addrspace(1) %in) local_unnamed_addr #0 {
entry:
  %load = load <16 x i8>, ptr addrspace(1) %in, align 16
  %trunc = trunc <16 x i8> %load to <16 x i6>
  store <16 x i6> %trunc, ptr addrspace(1) %out13.bitcast, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
