; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "same_as": "structurizer-hoists-phi-value", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [-17]},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [-17]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in21, ptr %in22, ptr addrspace(1) %out, ptr addrspace(1) %in3, ptr addrspace(1) %in1, ptr addrspace(1) %in2, ptr addrspace(1) %in4) local_unnamed_addr #0 {
entry:
  %addrspacecast = addrspacecast ptr %in22 to ptr addrspace(1)
  %addrspacecast1 = addrspacecast ptr %in21 to ptr addrspace(1)
  br label %loop5

loop5:                                            ; preds = %after6, %entry
  %load = load i8, ptr addrspace(1) %in3, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %stay, label %failed

stay:                                             ; preds = %loop5
  %load2 = load i8, ptr addrspace(1) %in2, align 1
  %trunc3 = trunc i8 %load2 to i1
  br i1 %trunc3, label %stay8, label %after6

stay8:                                            ; preds = %stay
  %load4 = load i8, ptr addrspace(1) %in4, align 1
  %trunc5 = trunc i8 %load4 to i1
  br i1 %trunc5, label %failed, label %after6

failed:                                           ; preds = %stay8, %loop5
  br label %after6

after6:                                           ; preds = %failed, %stay8, %stay
  %.pn.in = phi ptr addrspace(1) [ %addrspacecast, %failed ], [ %addrspacecast1, %stay8 ], [ %addrspacecast1, %stay ]
  %.sink2 = load i8, ptr addrspace(1) %.pn.in, align 1
  store i8 %.sink2, ptr addrspace(1) %out, align 1
  %load6 = load i8, ptr addrspace(1) %in1, align 1
  %trunc7 = trunc i8 %load6 to i1
  br i1 %trunc7, label %loop5, label %after11

after11:                                          ; preds = %after6
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
