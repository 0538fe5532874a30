; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "InstCombine narrows a vector readfirstlane at its use in a branch, where another lane is the first.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i16", "count": 8, "values": [0, 0, 0, 0, 0, 1, 0, 0]},
; LANEDIFF:           {"type": "i16", "count": 4, "expect": [0, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 4, "values": [0, 0, 1, 0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in9, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in9, i32 %tid
  %load = load <2 x i16>, ptr addrspace(1) %gep, align 4
  %amdgcn-readfirstlane = call <2 x i16> @llvm.amdgcn.readfirstlane.v2i16(<2 x i16> %load)
  %extractelement = extractelement <2 x i16> %amdgcn-readfirstlane, i64 1
  %gep1 = getelementptr i8, ptr addrspace(1) %in, i32 %tid
  %load2 = load i8, ptr addrspace(1) %gep1, align 1
  %trunc = trunc i8 %load2 to i1
  br i1 %trunc, label %then2, label %then7

then2:                                            ; preds = %entry
  %gep3 = getelementptr i16, ptr addrspace(1) %out, i32 %tid
  store i16 %extractelement, ptr addrspace(1) %gep3, align 2
  br label %then7

then7:                                            ; preds = %then2, %entry
  ret void
}

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <2 x i16> @llvm.amdgcn.readfirstlane.v2i16(<2 x i16>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
