; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "same_as": "guarded-ctlz-i16", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 4},
; LANEDIFF:           {"type": "i16", "count": 1, "values": [255]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i16, ptr addrspace(1) %in, i32 %tid
  %load = load i16, ptr addrspace(1) %gep, align 2
  %.splatinsert = insertelement <4 x i16> poison, i16 %load, i64 0
  %icmp = icmp ne <4 x i16> %.splatinsert, zeroinitializer
  %ctlz = call <4 x i16> @llvm.ctlz.v4i16(<4 x i16> %.splatinsert, i1 false)
  %guarded-count-zeros = select <4 x i1> %icmp, <4 x i16> %ctlz, <4 x i16> splat (i16 -1)
  store <4 x i16> %guarded-count-zeros, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i16> @llvm.ctlz.v4i16(<4 x i16>, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
