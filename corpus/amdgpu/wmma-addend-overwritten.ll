; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/issues/222932"}, "note": "A vector instruction overwrites the addend of the WMMA just before it."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [32],
; LANEDIFF:  "args": [{"type": "i8", "count": 32, "values": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "bf16", "count": 256, "expect": ["0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0"]},
; LANEDIFF:           {"type": "f32", "count": 256},
; LANEDIFF:           {"type": "bf16", "count": 16},
; LANEDIFF:           {"type": "bf16", "count": 16}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, ptr addrspace(1) %in3, ptr addrspace(1) %in1, ptr addrspace(1) %in2) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <16 x bfloat>, ptr addrspace(1) %in1, align 32
  %load1 = load <16 x bfloat>, ptr addrspace(1) %in2, align 32
  br label %loop5

loop5:                                            ; preds = %loop5, %entry
  %gep = getelementptr <8 x float>, ptr addrspace(1) %in3, i32 %tid
  %load2 = load <8 x float>, ptr addrspace(1) %gep, align 32
  %amdgcn.wmma.bf16f32.16x16x32.bf16 = call <8 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.v8bf16.v16bf16.v8f32(i1 false, <16 x bfloat> %load, i1 false, <16 x bfloat> %load1, i16 0, <8 x float> %load2, i1 false, i1 false)
  %gep3 = getelementptr <8 x bfloat>, ptr addrspace(1) %out, i32 %tid
  store <8 x bfloat> %amdgcn.wmma.bf16f32.16x16x32.bf16, ptr addrspace(1) %gep3, align 16
  %gep4 = getelementptr i8, ptr addrspace(1) %in, i32 %tid
  %load5 = load i8, ptr addrspace(1) %gep4, align 1
  %trunc = trunc i8 %load5 to i1
  br i1 %trunc, label %loop5, label %after6

after6:                                           ; preds = %loop5
  ret void
}

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare <8 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.v8bf16.v16bf16.v8f32(i1 immarg, <16 x bfloat>, i1 immarg, <16 x bfloat>, i16 immarg, <8 x float>, i1 immarg, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { "target-cpu"="gfx1250" }
attributes #1 = { convergent nocallback nofree nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
