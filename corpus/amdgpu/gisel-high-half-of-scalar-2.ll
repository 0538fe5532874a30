; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 2, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "values": ["0x0", "0x317d"]},
; LANEDIFF:           {"type": "f16", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in54, ptr addrspace(1) %in55, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <2 x half>, ptr addrspace(1) %in54, align 4
  %sqrt = call ninf nsz contract afn <2 x half> @llvm.sqrt.v2f16(<2 x half> %load)
  %gep = getelementptr i32, ptr addrspace(1) %in55, i32 %tid
  %load1 = load <2 x half>, ptr addrspace(1) %gep, align 4
  %fdiv = fdiv ninf nsz contract afn <2 x half> %load1, %sqrt
  store <2 x half> %fdiv, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x half> @llvm.sqrt.v2f16(<2 x half>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { "target-cpu"="gfx1151" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
