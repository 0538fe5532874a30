; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 2, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/183573"}, "note": "A dual-issue instruction overwrites the source of the transcendental just before it."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "expect": ["0x3868"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x3400"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xb800"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x4000"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xc000"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xb800"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x4400"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x3c00"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x3c00"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xc200"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x3c00"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x4400"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x3600"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x3605"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0xb205"]},
; LANEDIFF:           "0xbe4e",
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x3a4e"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0xb003"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x40800000"]},
; LANEDIFF:           {"type": "f64", "count": 1, "values": ["0x3ff0000000000000"]},
; LANEDIFF:           {"type": "f64", "count": 1, "values": ["0x400138cd00000000"]},
; LANEDIFF:           {"type": "f64", "count": 1, "expect": ["0x400138cd00000000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x3e39ca78"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x3ea29ed8"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x3fe012db"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0xbf000000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0xbf97be20"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x4017be20"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0xbf800000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0xc0000000"]},
; LANEDIFF:           "0x3e800000",
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x3e800000"]},
; LANEDIFF:           {"type": "f64", "count": 1, "expect": ["0x3feaf10840000000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0xbfafbe60"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x4072f758"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x3fa3d175"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0xc0400000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x40000000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0xbfc00000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x3fc351c0"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0xbeedd728"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0xbf3e1738"]},
; LANEDIFF:           "0xbf5ac7b0",
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0xbf5ac7b0"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0xbfce88ac"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x3ecdbf70"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0xbeaf2ebb"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x4400"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xb803"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0xbf800000"]},
; LANEDIFF:           {"type": "f64", "count": 1, "values": ["0x3feaf10840000000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x3f935078"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x3f43"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x3a4e"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x40800000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0xbf965540"]},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x3ff291b8"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr noalias %out1.approximate-quotient, ptr %in2, ptr %in3, ptr noalias %out4.reassociated-quotient, ptr %in5, ptr noalias %in6, ptr %in7, ptr noalias %in8, ptr noalias %out9.reassociated-quotient, ptr %in10, ptr noalias %in11, ptr %in12, ptr noalias %out13.reassociated-quotient, ptr %in14, ptr noalias %out15.reciprocal, half %arg16, ptr noalias %out17.reciprocal, ptr noalias %out20.reciprocal, ptr noalias %out25.reassociated-quotient, ptr %in26, ptr noalias %in29, ptr noalias %out30.reciprocal, ptr %in31, ptr noalias %in32, ptr noalias %out33.approximate-quotient, ptr noalias %in34, ptr %in35, ptr noalias %out36.reciprocal, ptr noalias %out41.reassociated-quotient, ptr %in42, float %arg43, ptr noalias %out44.reassociated-quotient, ptr noalias %out49.approximate-quotient, ptr %in51, ptr %in52, ptr noalias %out53.approximate-quotient, ptr %in54, ptr noalias %in55, ptr noalias %out56.reassociated-quotient, ptr noalias %in57, ptr %in58, ptr noalias %in59, float %arg60, ptr noalias %out61.approximate-quotient, ptr noalias %out64.reciprocal, ptr %in65, ptr %out66.reciprocal, ptr addrspace(1) %in, ptr addrspace(1) %in1, ptr addrspace(1) %in4, ptr addrspace(1) %in9, ptr addrspace(1) %in13, ptr addrspace(1) %in15, ptr addrspace(1) %in16, ptr addrspace(1) %in17, ptr addrspace(1) %in18, ptr addrspace(1) %in19) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %addrspacecast = addrspacecast ptr %out66.reciprocal to ptr addrspace(1)
  %addrspacecast1 = addrspacecast ptr %in65 to ptr addrspace(1)
  %addrspacecast2 = addrspacecast ptr %out64.reciprocal to ptr addrspace(1)
  %addrspacecast3 = addrspacecast ptr %out61.approximate-quotient to ptr addrspace(1)
  %addrspacecast4 = addrspacecast ptr %in59 to ptr addrspace(1)
  %addrspacecast5 = addrspacecast ptr %in58 to ptr addrspace(1)
  %addrspacecast6 = addrspacecast ptr %in57 to ptr addrspace(1)
  %addrspacecast7 = addrspacecast ptr %out56.reassociated-quotient to ptr addrspace(1)
  %addrspacecast8 = addrspacecast ptr %in55 to ptr addrspace(1)
  %addrspacecast9 = addrspacecast ptr %in54 to ptr addrspace(1)
  %addrspacecast10 = addrspacecast ptr %out53.approximate-quotient to ptr addrspace(1)
  %addrspacecast11 = addrspacecast ptr %in52 to ptr addrspace(1)
  %addrspacecast12 = addrspacecast ptr %in51 to ptr addrspace(1)
  %addrspacecast13 = addrspacecast ptr %out49.approximate-quotient to ptr addrspace(1)
  %addrspacecast14 = addrspacecast ptr %out44.reassociated-quotient to ptr addrspace(1)
  %addrspacecast15 = addrspacecast ptr %in42 to ptr addrspace(1)
  %addrspacecast16 = addrspacecast ptr %out41.reassociated-quotient to ptr addrspace(1)
  %addrspacecast17 = addrspacecast ptr %out36.reciprocal to ptr addrspace(1)
  %addrspacecast18 = addrspacecast ptr %in35 to ptr addrspace(1)
  %addrspacecast19 = addrspacecast ptr %in34 to ptr addrspace(1)
  %addrspacecast20 = addrspacecast ptr %out33.approximate-quotient to ptr addrspace(1)
  %addrspacecast21 = addrspacecast ptr %in32 to ptr addrspace(1)
  %addrspacecast22 = addrspacecast ptr %in31 to ptr addrspace(1)
  %addrspacecast23 = addrspacecast ptr %out30.reciprocal to ptr addrspace(1)
  %addrspacecast24 = addrspacecast ptr %in29 to ptr addrspace(1)
  %addrspacecast25 = addrspacecast ptr %in26 to ptr addrspace(1)
  %addrspacecast26 = addrspacecast ptr %out25.reassociated-quotient to ptr addrspace(1)
  %addrspacecast27 = addrspacecast ptr %out20.reciprocal to ptr addrspace(1)
  %addrspacecast28 = addrspacecast ptr %out17.reciprocal to ptr addrspace(1)
  %addrspacecast29 = addrspacecast ptr %out15.reciprocal to ptr addrspace(1)
  %addrspacecast30 = addrspacecast ptr %in14 to ptr addrspace(1)
  %addrspacecast31 = addrspacecast ptr %out13.reassociated-quotient to ptr addrspace(1)
  %addrspacecast32 = addrspacecast ptr %in12 to ptr addrspace(1)
  %addrspacecast33 = addrspacecast ptr %in11 to ptr addrspace(1)
  %addrspacecast34 = addrspacecast ptr %in10 to ptr addrspace(1)
  %addrspacecast35 = addrspacecast ptr %out9.reassociated-quotient to ptr addrspace(1)
  %addrspacecast36 = addrspacecast ptr %in8 to ptr addrspace(1)
  %addrspacecast37 = addrspacecast ptr %in7 to ptr addrspace(1)
  %addrspacecast38 = addrspacecast ptr %in6 to ptr addrspace(1)
  %addrspacecast39 = addrspacecast ptr %in5 to ptr addrspace(1)
  %addrspacecast40 = addrspacecast ptr %out4.reassociated-quotient to ptr addrspace(1)
  %addrspacecast41 = addrspacecast ptr %in3 to ptr addrspace(1)
  %addrspacecast42 = addrspacecast ptr %in2 to ptr addrspace(1)
  %addrspacecast43 = addrspacecast ptr %out1.approximate-quotient to ptr addrspace(1)
  %load = load half, ptr addrspace(1) %in15, align 2
  %fdiv = fdiv half 0xH3C00, %load
  %gep = getelementptr i16, ptr addrspace(1) %addrspacecast43, i32 %tid
  store half %fdiv, ptr addrspace(1) %gep, align 2
  %gep44 = getelementptr i16, ptr addrspace(1) %addrspacecast42, i32 %tid
  %load45 = load half, ptr addrspace(1) %gep44, align 2
  %gep46 = getelementptr i16, ptr addrspace(1) %addrspacecast41, i32 %tid
  %load47 = load half, ptr addrspace(1) %gep46, align 2
  %fneg = fneg half %load47
  %fdiv48 = fdiv half %fneg, %load45
  %gep49 = getelementptr i16, ptr addrspace(1) %addrspacecast40, i32 %tid
  store half %fdiv48, ptr addrspace(1) %gep49, align 2
  %load50 = load half, ptr addrspace(1) %addrspacecast39, align 2
  %load51 = load half, ptr addrspace(1) %addrspacecast38, align 2
  %load52 = load half, ptr addrspace(1) %addrspacecast37, align 2
  %fmul = fmul half %load52, %load51
  %load53 = load half, ptr addrspace(1) %addrspacecast36, align 2
  %fmul54 = fmul half %fmul, %load53
  %fdiv55 = fdiv half %load50, %fmul54
  %gep56 = getelementptr i16, ptr addrspace(1) %addrspacecast35, i32 %tid
  store half %fdiv55, ptr addrspace(1) %gep56, align 2
  %gep57 = getelementptr i16, ptr addrspace(1) %addrspacecast34, i32 %tid
  %load58 = load half, ptr addrspace(1) %gep57, align 2
  %load59 = load half, ptr addrspace(1) %addrspacecast33, align 2
  %load60 = load half, ptr addrspace(1) %addrspacecast32, align 2
  %fmul61 = fmul half %load60, %load59
  %fmul62 = fmul half %load58, 0xHB800
  %fdiv63 = fdiv reassoc nsz arcp contract half %fmul62, %fmul61
  %gep64 = getelementptr i16, ptr addrspace(1) %addrspacecast31, i32 %tid
  store half %fdiv63, ptr addrspace(1) %gep64, align 2
  %gep65 = getelementptr i16, ptr addrspace(1) %addrspacecast30, i32 %tid
  %load66 = load half, ptr addrspace(1) %gep65, align 2
  %fmul67 = fmul half %load66, 0xHB800
  %gep68 = getelementptr i16, ptr addrspace(1) %addrspacecast29, i32 %tid
  store half %fmul67, ptr addrspace(1) %gep68, align 2
  %load69 = load half, ptr addrspace(1) %in16, align 2
  %gep70 = getelementptr i16, ptr addrspace(1) %addrspacecast28, i32 %tid
  store half %load69, ptr addrspace(1) %gep70, align 2
  %load71 = load half, ptr addrspace(1) %in, align 2
  %load72 = load half, ptr addrspace(1) %in1, align 2
  %fdiv73 = fdiv nnan ninf nsz arcp contract half %load72, %load71
  %gep74 = getelementptr i16, ptr addrspace(1) %addrspacecast27, i32 %tid
  store half %fdiv73, ptr addrspace(1) %gep74, align 2
  %load75 = load float, ptr addrspace(1) %in17, align 4
  %gep76 = getelementptr i32, ptr addrspace(1) %addrspacecast26, i32 %tid
  store float %load75, ptr addrspace(1) %gep76, align 4
  %gep77 = getelementptr i64, ptr addrspace(1) %addrspacecast25, i32 %tid
  %load78 = load double, ptr addrspace(1) %gep77, align 8
  %gep79 = getelementptr i64, ptr addrspace(1) %addrspacecast24, i32 %tid
  %load80 = load double, ptr addrspace(1) %gep79, align 8
  %fdiv81 = fdiv double %load80, %load78
  %gep82 = getelementptr i64, ptr addrspace(1) %addrspacecast23, i32 %tid
  store double %fdiv81, ptr addrspace(1) %gep82, align 8
  %gep83 = getelementptr i32, ptr addrspace(1) %addrspacecast22, i32 %tid
  %load84 = load float, ptr addrspace(1) %gep83, align 4
  %gep85 = getelementptr i32, ptr addrspace(1) %addrspacecast21, i32 %tid
  %load86 = load float, ptr addrspace(1) %gep85, align 4
  %fdiv87 = fdiv float %load86, %load84
  %gep88 = getelementptr i32, ptr addrspace(1) %addrspacecast20, i32 %tid
  store float %fdiv87, ptr addrspace(1) %gep88, align 4
  %gep89 = getelementptr i32, ptr addrspace(1) %addrspacecast19, i32 %tid
  %load90 = load float, ptr addrspace(1) %gep89, align 4
  %gep91 = getelementptr i32, ptr addrspace(1) %addrspacecast18, i32 %tid
  %load92 = load float, ptr addrspace(1) %gep91, align 4
  %fdiv93 = fdiv float %load92, %load90
  %gep94 = getelementptr i32, ptr addrspace(1) %addrspacecast17, i32 %tid
  store float %fdiv93, ptr addrspace(1) %gep94, align 4
  %load95 = load float, ptr addrspace(1) %in4, align 4
  %gep96 = getelementptr i32, ptr addrspace(1) %addrspacecast16, i32 %tid
  store float %load95, ptr addrspace(1) %gep96, align 4
  %gep97 = getelementptr i32, ptr addrspace(1) %addrspacecast15, i32 %tid
  %load98 = load float, ptr addrspace(1) %gep97, align 4
  %fmul99 = fmul float %arg43, -5.000000e-01
  %fmul100 = fmul float %fmul99, %load98
  %gep101 = getelementptr i32, ptr addrspace(1) %addrspacecast14, i32 %tid
  store float %fmul100, ptr addrspace(1) %gep101, align 4
  %load102 = load double, ptr addrspace(1) %in9, align 8
  %gep103 = getelementptr i64, ptr addrspace(1) %addrspacecast13, i32 %tid
  store double %load102, ptr addrspace(1) %gep103, align 8
  %load104 = load float, ptr addrspace(1) %in13, align 4
  %sqrt = tail call float @llvm.sqrt.f32(float %load104)
  %fneg105 = fneg float %sqrt
  %gep106 = getelementptr i32, ptr addrspace(1) %addrspacecast12, i32 %tid
  %load107 = load float, ptr addrspace(1) %gep106, align 4
  %fdiv108 = fdiv float %load107, %fneg105
  %gep109 = getelementptr i32, ptr addrspace(1) %addrspacecast11, i32 %tid
  %load110 = load float, ptr addrspace(1) %gep109, align 4
  %minimum = tail call float @llvm.minimum.f32(float %fdiv108, float %load110)
  %gep111 = getelementptr i32, ptr addrspace(1) %addrspacecast10, i32 %tid
  store float %minimum, ptr addrspace(1) %gep111, align 4
  %gep112 = getelementptr i32, ptr addrspace(1) %addrspacecast9, i32 %tid
  %load113 = load float, ptr addrspace(1) %gep112, align 4
  %fmul114 = fmul float %load113, 2.500000e-01
  %gep115 = getelementptr i32, ptr addrspace(1) %addrspacecast8, i32 %tid
  %load116 = load float, ptr addrspace(1) %gep115, align 4
  %fmul117 = fmul float %fmul114, %load116
  %gep118 = getelementptr i32, ptr addrspace(1) %addrspacecast7, i32 %tid
  store float %fmul117, ptr addrspace(1) %gep118, align 4
  %gep119 = getelementptr i32, ptr addrspace(1) %addrspacecast6, i32 %tid
  %load120 = load float, ptr addrspace(1) %gep119, align 4
  %gep121 = getelementptr i32, ptr addrspace(1) %addrspacecast5, i32 %tid
  %load122 = load float, ptr addrspace(1) %gep121, align 4
  %fdiv123 = fdiv float %load122, %load120
  %gep124 = getelementptr i32, ptr addrspace(1) %addrspacecast4, i32 %tid
  %load125 = load float, ptr addrspace(1) %gep124, align 4
  %fcmp = fcmp ule float %fdiv123, %load125
  %select = select i1 %fcmp, float %fdiv123, float %arg60
  %gep126 = getelementptr i32, ptr addrspace(1) %addrspacecast3, i32 %tid
  store float %select, ptr addrspace(1) %gep126, align 4
  %load127 = load float, ptr addrspace(1) %in18, align 4
  %load128 = load float, ptr addrspace(1) %in19, align 4
  %fdiv129 = fdiv float %load128, %load127
  %gep130 = getelementptr i32, ptr addrspace(1) %addrspacecast2, i32 %tid
  store float %fdiv129, ptr addrspace(1) %gep130, align 4
  %gep131 = getelementptr i32, ptr addrspace(1) %addrspacecast1, i32 %tid
  %load132 = load float, ptr addrspace(1) %gep131, align 4
  %fdiv133 = fdiv float %load132, %load127
  %gep134 = getelementptr i32, ptr addrspace(1) %addrspacecast, i32 %tid
  store float %fdiv133, ptr addrspace(1) %gep134, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minimum.f32(float, float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { "target-cpu"="gfx1250" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
