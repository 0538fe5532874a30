; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 2, "same_as": "dot4-i64", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0x1ffffffffff"]},
; LANEDIFF:           "0x1ffffffffff"]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in3, ptr addrspace(1) %in4, ptr addrspace(1) %out, i64 %in2) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load i8, ptr addrspace(1) %in, align 1
  %load1 = load i8, ptr addrspace(1) %in1, align 1
  %sext = sext i8 %load to i64
  %gep = getelementptr i64, ptr addrspace(1) %in3, i32 %tid
  %load2 = load i64, ptr addrspace(1) %gep, align 8
  %ashr = ashr i64 %load2, 56
  %mul = mul i64 %ashr, %sext
  %add = add i64 %mul, %in2
  %sext3 = sext i8 %load1 to i64
  %gep4 = getelementptr <2 x i64>, ptr addrspace(1) %in4, i32 %tid
  %load5 = load <2 x i64>, ptr addrspace(1) %gep4, align 16
  %ashr6 = ashr <2 x i64> %load5, splat (i64 56)
  %extractelement = extractelement <2 x i64> %ashr6, i64 0
  %mul7 = mul i64 %extractelement, %sext3
  %add8 = add i64 %add, %mul7
  store i64 %add8, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
