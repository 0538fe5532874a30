; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "note": "Under a mode that flushes only inputs or only results, the expansion of fdiv leaves both flushed.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/66346"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0xff800000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x9a"]},
; LANEDIFF:           0,
; LANEDIFF:           "0x1c0c4e1f"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out24.sqrt, ptr addrspace(1) %out42.float-arithmetic, float %in, float %in1) #0 {
entry:
  %sqrt3 = fdiv float -1.000000e+00, %in
  store float %sqrt3, ptr addrspace(1) %out24.sqrt, align 4
  %float-arithmetic = fmul float %in1, %in1
  store float %float-arithmetic, ptr addrspace(1) %out42.float-arithmetic, align 4
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="ieee,preserve-sign" "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
