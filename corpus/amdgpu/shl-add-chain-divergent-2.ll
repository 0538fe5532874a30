; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 0, "same_as": "shl-add-chain-divergent", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i32", "count": 4, "expect": [0, 0, 0, "0xffa89e00"]},
; LANEDIFF:           {"type": "i32", "count": 4, "values": [0, 0, 0, "0xffffd44f"]},
; LANEDIFF:           {"type": "i32", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr <2 x i32>, ptr addrspace(1) %in, i32 %tid
  %load = load <2 x i32>, ptr addrspace(1) %gep, align 8
  %load1 = load <2 x i32>, ptr addrspace(1) %in1, align 8
  %shl = shl <2 x i32> %load, splat (i32 1)
  %add = add <2 x i32> %shl, %load1
  %shl2 = shl <2 x i32> %add, splat (i32 4)
  %add3 = add <2 x i32> %shl2, %load1
  %shl4 = shl <2 x i32> %add3, splat (i32 2)
  %add5 = add <2 x i32> %shl4, %load1
  %shl6 = shl <2 x i32> %add5, splat (i32 2)
  %shift-add-chain = add <2 x i32> %shl6, %load1
  %gep7 = getelementptr <2 x i32>, ptr addrspace(1) %out, i32 %tid
  store <2 x i32> %shift-add-chain, ptr addrspace(1) %gep7, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
