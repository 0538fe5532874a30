; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel has no rule for llvm.vector.extract.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/128924"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 4},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x0", "0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in14, ptr addrspace(1) %out) #0 {
entry:
  %load = load <4 x half>, ptr addrspace(1) %in14, align 8
  %vector-rearrangement32 = call <2 x half> @llvm.vector.extract.v2f16.v4f16(<4 x half> %load, i64 0)
  store <2 x half> %vector-rearrangement32, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x half> @llvm.vector.extract.v2f16.v4f16(<4 x half>, i64)

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
