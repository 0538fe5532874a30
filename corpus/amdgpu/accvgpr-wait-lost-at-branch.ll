; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "The wait states between a write and a read of an AGPR are one short along a branch.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in0, ptr %out18.nested-loops) #0 {
entry:
  %load = load i32, ptr %in0, align 4
  %insertvalue = insertvalue [2 x i32] zeroinitializer, i32 %load, 1
  br label %while2

while2:                                           ; preds = %done7, %entry
  %phi = phi [2 x i32] [ %insertvalue, %entry ], [ zeroinitializer, %done7 ]
  br i1 true, label %done3, label %stay5

stay5:                                            ; preds = %while2
  br label %done7

done7:                                            ; preds = %stay5
  br label %while2

done3:                                            ; preds = %while2
  %loop13 = extractvalue [2 x i32] %phi, 0
  br label %leave16

leave16:                                          ; preds = %done3
  store i32 %loop13, ptr %out18.nested-loops, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
