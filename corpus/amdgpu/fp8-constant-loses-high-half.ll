; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "note": "A constant operand of cvt.pk.f32.fp8 is folded as its low half, although the high half is converted.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/142142"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 2, "expect": ["0x80000000", "0x80000000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %amdgcn.cvt.pk.f32.fp8 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 -2139078657, i1 true)
  store <2 x float> %amdgcn.cvt.pk.f32.fp8, ptr addrspace(1) %out, align 8
  ret void
}

declare <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32, i1)

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
