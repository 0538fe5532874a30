; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "gisel-divergent-i1-phi", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [1]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           3,
; LANEDIFF:           {"type": "i64", "count": 1, "values": [3]},
; LANEDIFF:           {"type": "i32", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in0, ptr addrspace(1) %out, ptr addrspace(1) %in3, i64 %in, ptr addrspace(1) %in1, ptr addrspace(1) %in2) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load i8, ptr addrspace(1) %in0, align 1
  %trunc = trunc i8 %load to i1
  br label %while

while:                                            ; preds = %after, %entry
  %phi = phi i1 [ %trunc, %entry ], [ %trunc6, %after ]
  %phi1 = phi i64 [ 0, %entry ], [ %load2, %after ]
  %icmp = icmp uge i64 %phi1, %in
  br i1 %icmp, label %done, label %stay

stay:                                             ; preds = %while
  %load2 = load i64, ptr addrspace(1) %in1, align 8
  br i1 %trunc, label %done, label %stay2

stay2:                                            ; preds = %stay
  %gep = getelementptr i8, ptr addrspace(1) %in3, i32 %tid
  %load3 = load i8, ptr addrspace(1) %gep, align 1
  %trunc4 = trunc i8 %load3 to i1
  br i1 %trunc4, label %then, label %after

then:                                             ; preds = %stay2
  %load5 = load <2 x i32>, ptr addrspace(1) %in2, align 8
  br label %after

after:                                            ; preds = %then, %stay2
  %if-else = phi <2 x i32> [ %load5, %then ], [ splat (i32 7), %stay2 ]
  %extractelement = extractelement <2 x i32> %if-else, i64 1
  %trunc6 = trunc i32 %extractelement to i1
  br label %while

done:                                             ; preds = %stay, %while
  %loop = phi i1 [ %phi, %while ], [ %trunc, %stay ]
  %zext = zext i1 %loop to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx90a" }
