; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64+gisel", "opt": 2, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0x4e225ba2ecd1a427"]},
; LANEDIFF:           {"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0xecd1a427"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in25, ptr addrspace(1) %in26, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in25, i32 %tid
  %load = load i64, ptr addrspace(1) %gep, align 8
  %trunc = trunc i64 %load to i33
  %load1 = load i64, ptr addrspace(1) %in26, align 8
  %trunc2 = trunc i64 %load1 to i33
  %saturating-shift14 = call i33 @llvm.sshl.sat.i33(i33 %trunc, i33 %trunc2)
  %zext = zext i33 %saturating-shift14 to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

declare i33 @llvm.sshl.sat.i33(i33, i33)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
