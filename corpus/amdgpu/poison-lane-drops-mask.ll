; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "The bits known of a lane that overflows under nsw drop the mask that zero-extends its neighbour.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/138513"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i16", "count": 2},
; LANEDIFF:           {"type": "i32", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr <2 x i8>, ptr addrspace(1) %in, i32 %tid
  %load = load <2 x i8>, ptr addrspace(1) %gep, align 2
  %trunc = trunc <2 x i8> %load to <2 x i1>
  %zext = zext <2 x i1> %trunc to <2 x i16>
  %sub = sub nsw <2 x i16> %zext, <i16 5224, i16 -32768>
  %load1 = load <2 x i16>, ptr addrspace(1) %in1, align 4
  %shl = shl <2 x i16> %sub, %load1
  %ashr = ashr <2 x i16> %shl, %load1
  %zext2 = zext <2 x i16> %ashr to <2 x i32>
  store <2 x i32> %zext2, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
