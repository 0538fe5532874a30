; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/186348"}, "note": "The VGPR that holds spilled SGPRs is not reloaded in a loop header."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [86]},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 0]},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [1, 1]},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 1]},
; LANEDIFF:           {"type": "i8", "count": 2, "expect": [1, 0]},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in15, ptr addrspace(1) %in1, ptr addrspace(1) %in2, ptr addrspace(1) %in8, ptr addrspace(1) %in27, ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in3, ptr addrspace(1) %in4, ptr addrspace(1) %in5, ptr addrspace(1) %in6, ptr addrspace(1) %in7, ptr addrspace(1) %in9, ptr addrspace(1) %in10, ptr addrspace(1) %in11, ptr addrspace(1) %in12, ptr addrspace(1) %in13, ptr addrspace(1) %in14) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %tid1 = call i32 @llvm.amdgcn.workitem.id.x()
  %tid2 = call i32 @llvm.amdgcn.workitem.id.x()
  %tid3 = call i32 @llvm.amdgcn.workitem.id.x()
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  br label %while

while:                                            ; preds = %stay2, %entry
  %gep = getelementptr i8, ptr addrspace(1) %in1, i32 %tid3
  %load = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %leave, label %stay

leave:                                            ; preds = %while
  br label %done

stay:                                             ; preds = %while
  %gep4 = getelementptr i8, ptr addrspace(1) %in2, i32 %tid3
  %load5 = load i8, ptr addrspace(1) %gep4, align 1
  %trunc6 = trunc i8 %load5 to i1
  br i1 %trunc6, label %leave1, label %stay2

leave1:                                           ; preds = %stay
  br label %done

stay2:                                            ; preds = %stay
  br label %while

done:                                             ; preds = %leave1, %leave
  %load7 = load i32, ptr addrspace(1) %in, align 4
  switch i32 %load7, label %after [
    i32 1350655395, label %case
    i32 2147483647, label %case3
  ]

case:                                             ; preds = %done
  br label %after

case3:                                            ; preds = %done
  br label %after

after:                                            ; preds = %case3, %case, %done
  %load8 = load i8, ptr addrspace(1) %in3, align 1
  %trunc9 = trunc i8 %load8 to i1
  br i1 %trunc9, label %leave6, label %stay7

leave6:                                           ; preds = %after
  br label %done5

stay7:                                            ; preds = %after
  br label %done5

done5:                                            ; preds = %stay7, %leave6
  %gep10 = getelementptr i8, ptr addrspace(1) %in8, i32 %tid2
  %load11 = load i8, ptr addrspace(1) %gep10, align 1
  %trunc12 = trunc i8 %load11 to i1
  br i1 %trunc12, label %then13, label %else

then13:                                           ; preds = %done5
  br label %after12

else:                                             ; preds = %done5
  br label %after12

after12:                                          ; preds = %else, %then13
  br label %while14

while14:                                          ; preds = %stay36, %leave33, %after12
  %phi = phi i8 [ 0, %after12 ], [ %load17, %leave33 ], [ %load17, %stay36 ]
  %load13 = load i8, ptr addrspace(1) %in4, align 1
  %trunc14 = trunc i8 %load13 to i1
  %load15 = load i8, ptr addrspace(1) %in5, align 1
  %trunc16 = trunc i8 %load15 to i1
  br i1 %trunc16, label %leave16, label %stay17

leave16:                                          ; preds = %while14
  br label %done15

stay17:                                           ; preds = %while14
  %load17 = load i8, ptr addrspace(1) %in13, align 1
  %zext = zext i32 %block to i64
  %gep18 = getelementptr i8, ptr %in15, i64 %zext
  %load19 = load i8, ptr %gep18, align 1
  %lshr = lshr i8 %load19, %phi
  %trunc20 = trunc i8 %lshr to i1
  br i1 %trunc20, label %leave18, label %stay19

leave18:                                          ; preds = %stay17
  br label %done15

stay19:                                           ; preds = %stay17
  br label %while20

while20:                                          ; preds = %stay32, %stay19
  %load21 = load i8, ptr addrspace(1) %in6, align 1
  %trunc22 = trunc i8 %load21 to i1
  br i1 %trunc22, label %then28, label %else29

then28:                                           ; preds = %while20
  br label %after27

else29:                                           ; preds = %while20
  br label %after27

after27:                                          ; preds = %else29, %then28
  %load23 = load i8, ptr addrspace(1) %in7, align 1
  %trunc24 = trunc i8 %load23 to i1
  br i1 %trunc24, label %leave31, label %stay32

leave31:                                          ; preds = %after27
  %load25 = load i8, ptr addrspace(1) %in9, align 1
  %trunc26 = trunc i8 %load25 to i1
  br i1 %trunc26, label %leave33, label %stay34

stay32:                                           ; preds = %after27
  br label %while20

leave33:                                          ; preds = %leave31
  br label %while14

stay34:                                           ; preds = %leave31
  %load27 = load i8, ptr addrspace(1) %in10, align 1
  %trunc28 = trunc i8 %load27 to i1
  %gep29 = getelementptr i8, ptr addrspace(1) %in27, i32 %tid1
  %load30 = load i8, ptr addrspace(1) %gep29, align 1
  %trunc31 = trunc i8 %load30 to i1
  br i1 %trunc31, label %leave35, label %stay36

leave35:                                          ; preds = %stay34
  br label %done15

stay36:                                           ; preds = %stay34
  br label %while14

done15:                                           ; preds = %leave35, %leave18, %leave16
  %multi-exit-loop37 = phi i1 [ %trunc14, %leave16 ], [ %trunc14, %leave18 ], [ %trunc28, %leave35 ]
  br label %loop38

loop38:                                           ; preds = %loop38, %done15
  %load32 = load i8, ptr addrspace(1) %in11, align 1
  %trunc33 = trunc i8 %load32 to i1
  %load34 = load i8, ptr addrspace(1) %in12, align 1
  %trunc35 = trunc i8 %load34 to i1
  %load36 = load i8, ptr addrspace(1) %in14, align 1
  %trunc37 = trunc i8 %load36 to i1
  br i1 %trunc37, label %loop38, label %after39

after39:                                          ; preds = %loop38
  %last-iteration = select i1 %trunc35, i1 %trunc33, i1 %multi-exit-loop37
  %gep38 = getelementptr i8, ptr addrspace(1) %out, i32 %tid
  %zext39 = zext i1 %last-iteration to i8
  store i8 %zext39, ptr addrspace(1) %gep38, align 1
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
