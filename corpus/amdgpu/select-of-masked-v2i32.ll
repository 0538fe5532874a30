; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "A select of `<2 x i32>` between zero and a value without its sign bits crashes the selector.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": [0, 0]},
; LANEDIFF:           {"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <2 x i32>, ptr addrspace(1) %in, align 8
  %and = and <2 x i32> %load, splat (i32 2147483647)
  %gep = getelementptr <2 x i8>, ptr addrspace(1) %in1, i32 %tid
  %load1 = load <2 x i8>, ptr addrspace(1) %gep, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  %divide-masked26 = select <2 x i1> %trunc, <2 x i32> zeroinitializer, <2 x i32> %and
  store <2 x i32> %divide-masked26, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
