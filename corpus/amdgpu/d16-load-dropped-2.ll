; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 3, "same_as": "d16-load-dropped", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i16", "count": 2, "expect": ["0xd285", 0]},
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 1, "values": ["0xd285"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %flags1.message, ptr addrspace(1) %out6.message, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %amdgcn.workgroup.id.x = call i32 @llvm.amdgcn.workgroup.id.x()
  %load = load i16, ptr addrspace(1) %in1, align 2
  %zext = zext i32 %amdgcn.workgroup.id.x to i64
  %gep = getelementptr i32, ptr addrspace(1) %flags1.message, i64 %zext
  %atomicrmw = atomicrmw or ptr addrspace(1) %gep, i32 0 monotonic, align 4
  %load1 = load i16, ptr addrspace(1) %in, align 2
  store i16 %load, ptr addrspace(1) %out6.message, align 2
  %gep2 = getelementptr i8, ptr addrspace(1) %out6.message, i32 2
  store i16 %load1, ptr addrspace(1) %gep2, align 2
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
