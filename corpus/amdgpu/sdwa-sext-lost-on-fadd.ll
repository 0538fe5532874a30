; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 2, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "SDWA folds a sign extension into v_add_f32, whose encoding has no sext, so it zero-extends.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/140760"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x7fc00000"]},
; LANEDIFF:           {"type": "i32", "count": 1, "values": ["0xffde9df9"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(float %arg37, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr addrspace(1) %in, i32 %tid
  %load = load i32, ptr addrspace(1) %gep, align 4
  %trunc = trunc i32 %load to i16
  %sext = sext i16 %trunc to i32
  %bitcast = bitcast i32 %sext to float
  %kernel-parameter11 = fadd float %arg37, %bitcast
  store float %kernel-parameter11, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
