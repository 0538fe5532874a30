; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}, "note": "SimplifyCFG turns a switch on i4 into a table of 15 entries, and drops the check that 15 needs.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1, "values": [3]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [-49]},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [6]},
; LANEDIFF:           {"type": "i16", "count": 1, "values": [3]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in16, ptr addrspace(1) %in17, ptr addrspace(1) %out, ptr addrspace(1) %in1) #0 {
entry:
  %load = load i16, ptr addrspace(1) %in16, align 2
  br label %while9

while9:                                           ; preds = %after13, %entry
  %phi = phi i16 [ 0, %entry ], [ %load1, %after13 ]
  %icmp = icmp uge i16 %phi, %load
  br i1 %icmp, label %stay29, label %stay12

stay12:                                           ; preds = %while9
  %load1 = load i16, ptr addrspace(1) %in1, align 2
  %load2 = load i8, ptr addrspace(1) %in17, align 1
  %trunc = trunc i8 %load2 to i4
  switch i4 %trunc, label %after13 [
    i4 6, label %case15
    i4 3, label %case15
    i4 5, label %case15
  ]

case15:                                           ; preds = %stay12, %stay12, %stay12
  br label %after13

after13:                                          ; preds = %case15, %stay12
  %switch17 = phi i4 [ 6, %stay12 ], [ 7, %case15 ]
  %zext = zext i4 %switch17 to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  br label %while9

stay29:                                           ; preds = %while9
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
