; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "Folding a 16-bit copy of a 64-bit scalar's upper word loses the subregister, and reads the lower.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/220858"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 8, "expect": [0, 0, 0, 0, 122, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i8", "count": 8, "values": [0, 0, 0, 0, 122, 0, 0, 0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in2, ptr addrspace(1) %out, ptr addrspace(1) %in5, i32 %in, ptr addrspace(1) %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i8, ptr addrspace(1) %in2, i32 %tid
  %load = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load to i1
  %insertvalue = insertvalue { i32, i1, i32, { i1, <8 x i8> }, <2 x i16> } zeroinitializer, i1 %trunc, 3, 0
  %load1 = load <8 x i8>, ptr addrspace(1) %in1, align 8
  %insertvalue2 = insertvalue { i32, i1, i32, { i1, <8 x i8> }, <2 x i16> } %insertvalue, <8 x i8> %load1, 3, 1
  %load3 = load i8, ptr addrspace(1) %in5, align 1
  %trunc4 = trunc i8 %load3 to i1
  br i1 %trunc4, label %after4, label %else9

else9:                                            ; preds = %entry
  %insertvalue5 = insertvalue { i32, i1, i32, { i1, <8 x i8> }, <2 x i16> } %insertvalue2, i32 %in, 2
  br label %after4

after4:                                           ; preds = %else9, %entry
  %phi = phi { i32, i1, i32, { i1, <8 x i8> }, <2 x i16> } [ %insertvalue5, %else9 ], [ %insertvalue2, %entry ]
  %extractvalue = extractvalue { i32, i1, i32, { i1, <8 x i8> }, <2 x i16> } %phi, 3, 1
  store <8 x i8> %extractvalue, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
