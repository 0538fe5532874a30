; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 2, "same_as": "gisel-divergent-phi-in-sgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i8", "count": 2, "values": [0, 1]},
; LANEDIFF:           3,
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [10, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in1, i32 %in, i64 %in3, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  br label %while

while:                                            ; preds = %after3, %entry
  %phi = phi i32 [ 0, %entry ], [ %in, %after3 ]
  %icmp = icmp uge i32 %phi, 3
  br i1 %icmp, label %done, label %stay2

stay2:                                            ; preds = %while
  %gep = getelementptr i8, ptr addrspace(1) %in1, i32 %tid
  %load = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %then, label %after3

then:                                             ; preds = %stay2
  br label %after3

after3:                                           ; preds = %then, %stay2
  %if-else = phi i64 [ 10, %stay2 ], [ %in3, %then ]
  %gep1 = getelementptr i64, ptr addrspace(1) %out, i32 %tid
  store i64 %if-else, ptr addrspace(1) %gep1, align 8
  br label %while

done:                                             ; preds = %while
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx950" }
