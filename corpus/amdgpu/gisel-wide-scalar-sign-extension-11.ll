; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 1, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4, "values": [-6, -1, 0, 0]},
; LANEDIFF:           {"type": "i64", "count": 4, "expect": [0, "0xffffffffe8000000", 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in32, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr [32 x i8], ptr addrspace(1) %in32, i32 %tid
  %load = load <2 x i128>, ptr addrspace(1) %gep, align 32
  %saturating-shift11 = call <2 x i128> @llvm.sshl.sat.v2i128(<2 x i128> %load, <2 x i128> <i128 90, i128 109>)
  store <2 x i128> %saturating-shift11, ptr addrspace(1) %out, align 32
  ret void
}

declare <2 x i128> @llvm.sshl.sat.v2i128(<2 x i128>, <2 x i128>)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx950" }
