; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/123774"}, "note": "GlobalISel turns a select into a minimum or maximum, which quiets the signalling NaN that was selected."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0xffa00000"]},
; LANEDIFF:           "0xffa00000"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %fcmp = fcmp ole float 0x7FF0000000000000, %in
  %select = select i1 %fcmp, float 0x7FF0000000000000, float %in
  store float %select, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
