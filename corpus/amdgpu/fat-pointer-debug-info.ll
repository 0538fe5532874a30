; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "22": "crash"}, "note": "Rewriting a function that returns a fat pointer leaves debug information that the verifier rejects.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 !dbg !3 {
entry:
  %call = call fastcc ptr addrspace(7) @function(), !dbg !6
  ret void, !dbg !7
}

define internal fastcc ptr addrspace(7) @function() #0 !dbg !8 {
entry:
  ret ptr addrspace(7) null, !dbg !9
}

attributes #0 = { "target-cpu"="gfx908" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "lanediff", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "kernel.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", scope: !1, file: !1, line: 1, type: !4, scopeLine: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = !DILocation(line: 31, column: 1, scope: !3)
!7 = !DILocation(line: 75, column: 1, scope: !3)
!8 = distinct !DISubprogram(name: "function", scope: !1, file: !1, line: 76, type: !4, scopeLine: 76, spFlags: DISPFlagDefinition, unit: !0)
!9 = !DILocation(line: 76, column: 1, scope: !8)
