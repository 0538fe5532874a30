; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel cannot select llvm.amdgcn.writelane of `<2 x i16>`.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2, "expect": ["0x9e97", "0x4000"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %amdgcn.writelane = call <2 x i16> @llvm.amdgcn.writelane.v2i16(<2 x i16> <i16 -24937, i16 16384>, i32 %in, <2 x i16> <i16 19157, i16 24838>)
  store <2 x i16> %amdgcn.writelane, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x i16> @llvm.amdgcn.writelane.v2i16(<2 x i16>, i32, <2 x i16>)

attributes #0 = { "target-cpu"="gfx1030" }
