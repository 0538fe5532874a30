; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "same_as": "i3-fields-in-aggregate-parameter", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [0]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out22.call-byval) #0 {
entry:
  %local12 = alloca [5 x i1], align 1
  store [5 x i1] zeroinitializer, ptr %local12, align 1
  call fastcc void @function(ptr byval([5 x i1]) %local12, ptr addrspace(1) %out22.call-byval)
  ret void
}

define internal fastcc void @function(ptr byval([5 x i1]) %0, ptr addrspace(1) %1) #0 {
entry:
  %load = load [5 x i1], ptr %0, align 1
  %extractvalue = extractvalue [5 x i1] %load, 3
  %zext = zext i1 %extractvalue to i8
  store i8 %zext, ptr addrspace(1) %1, align 1
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
