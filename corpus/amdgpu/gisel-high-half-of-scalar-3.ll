; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 0, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x0", "0x496d"]},
; LANEDIFF:           {"type": "f32", "count": 2, "expect": ["0x0", "0x412da000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in, align 4
  %fabs = call <2 x half> @llvm.fabs.v2f16(<2 x half> %load)
  %fpext = fpext <2 x half> %fabs to <2 x float>
  store <2 x float> %fpext, ptr addrspace(1) %out, align 8
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
