; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/179305"}, "note": "A load straight into LDS is counted on lgkmcnt, so a later wait lets a read of LDS stay outstanding."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [4 x i8] undef, align 16
@shared1 = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %in17.load-to-lds, ptr addrspace(1) %in24.load-to-lds, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %in17.load-to-lds, ptr addrspace(3) @shared, i32 4, i32 0, i32 0)
  %load-to-lds = load i32, ptr addrspace(3) @shared, align 4
  %gep = getelementptr i32, ptr addrspace(1) %out, i32 %tid
  store i32 %load-to-lds, ptr addrspace(1) %gep, align 4
  call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %in24.load-to-lds, ptr addrspace(3) @shared1, i32 4, i32 0, i32 0)
  fence release
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32 immarg, i32 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
