; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "upstream": {"status": "not-found"}, "note": "GlobalISel cannot map a DBG_VALUE to a register bank."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in1, ptr addrspace(1) %out) #0 !dbg !3 {
entry:
  %load = load i32, ptr %in1, align 4, !dbg !6
    #dbg_value(i32 %load, !7, !DIExpression(), !6)
  store i32 %load, ptr addrspace(1) %out, align 4, !dbg !9
    #dbg_value(i32 poison, !10, !DIExpression(), !11)
    #dbg_value(i32 poison, !10, !DIExpression(), !11)
    #dbg_value(i32 poison, !10, !DIExpression(), !11)
    #dbg_value(i32 poison, !12, !DIExpression(), !13)
    #dbg_value(i32 poison, !12, !DIExpression(), !13)
    #dbg_value(i32 poison, !12, !DIExpression(), !13)
    #dbg_value(i32 poison, !14, !DIExpression(), !15)
    #dbg_value(i32 poison, !14, !DIExpression(), !15)
    #dbg_value(i1 poison, !16, !DIExpression(), !18)
    #dbg_value(half poison, !19, !DIExpression(), !21)
    #dbg_value(i32 poison, !22, !DIExpression(), !23)
    #dbg_value(i32 poison, !22, !DIExpression(), !23)
    #dbg_value(i32 poison, !22, !DIExpression(), !23)
    #dbg_value(half poison, !24, !DIExpression(), !25)
    #dbg_value(half poison, !26, !DIExpression(), !27)
  ret void, !dbg !28
}

attributes #0 = { "target-cpu"="gfx1250" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "lanediff", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "kernel.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", scope: !1, file: !1, line: 1, type: !4, scopeLine: 1, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !5)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = !DILocation(line: 5, column: 1, scope: !3)
!7 = !DILocalVariable(name: "value5", scope: !3, file: !1, line: 5, type: !8)
!8 = !DIBasicType(name: "bits", size: 32, encoding: DW_ATE_unsigned)
!9 = !DILocation(line: 6, column: 1, scope: !3)
!10 = !DILocalVariable(name: "value7", scope: !3, file: !1, line: 7, type: !8)
!11 = !DILocation(line: 7, column: 1, scope: !3)
!12 = !DILocalVariable(name: "value14", scope: !3, file: !1, line: 14, type: !8)
!13 = !DILocation(line: 14, column: 1, scope: !3)
!14 = !DILocalVariable(name: "value17", scope: !3, file: !1, line: 17, type: !8)
!15 = !DILocation(line: 17, column: 1, scope: !3)
!16 = !DILocalVariable(name: "value20", scope: !3, file: !1, line: 20, type: !17)
!17 = !DIBasicType(name: "bits", size: 1, encoding: DW_ATE_unsigned)
!18 = !DILocation(line: 20, column: 1, scope: !3)
!19 = !DILocalVariable(name: "value21", scope: !3, file: !1, line: 21, type: !20)
!20 = !DIBasicType(name: "bits", size: 16, encoding: DW_ATE_unsigned)
!21 = !DILocation(line: 21, column: 1, scope: !3)
!22 = !DILocalVariable(name: "value22", scope: !3, file: !1, line: 22, type: !8)
!23 = !DILocation(line: 22, column: 1, scope: !3)
!24 = !DILocalVariable(name: "value25", scope: !3, file: !1, line: 25, type: !20)
!25 = !DILocation(line: 25, column: 1, scope: !3)
!26 = !DILocalVariable(name: "value26", scope: !3, file: !1, line: 26, type: !20)
!27 = !DILocation(line: 26, column: 1, scope: !3)
!28 = !DILocation(line: 27, column: 1, scope: !3)
