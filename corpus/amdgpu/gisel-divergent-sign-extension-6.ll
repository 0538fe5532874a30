; LANEDIFF-RECORD: {"format": 1, "target": "gfx942+gisel", "opt": 3, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "values": [0, "0x4193a57a00000001"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in32, ptr addrspace(1) %out) #0 {
entry:
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr [16 x i8], ptr addrspace(1) %in32, i32 %thread
  %load = load <2 x i64>, ptr addrspace(1) %gep, align 16
  %trunc = trunc <2 x i64> %load to <2 x i33>
  %reduce15 = call i33 @llvm.vector.reduce.smax.v2i33(<2 x i33> %trunc)
  %zext = zext i33 %reduce15 to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

declare i33 @llvm.vector.reduce.smax.v2i33(<2 x i33>)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx942" }
