; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 3, "same_as": "structurizer-hoists-phi-value", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2, "values": [0, -101]},
; LANEDIFF:           {"type": "i8", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           1]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in34, ptr noalias %in38, ptr addrspace(1) %in2, ptr addrspace(1) %in3, ptr addrspace(1) %in5, ptr addrspace(1) %out, i64 %in) local_unnamed_addr #0 {
entry:
  %addrspacecast = addrspacecast ptr %in38 to ptr addrspace(1)
  %addrspacecast1 = addrspacecast ptr %in34 to ptr addrspace(1)
  %load = load i8, ptr addrspace(1) %in2, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %failed, label %stay7

stay7:                                            ; preds = %entry
  %load2 = load i8, ptr addrspace(1) %in3, align 1
  %trunc3 = trunc i8 %load2 to i1
  br i1 %trunc3, label %after5, label %passed3

passed3:                                          ; preds = %stay7
  br label %after5

after5:                                           ; preds = %passed3, %stay7
  %short-circuit.off0 = phi i1 [ %trunc, %passed3 ], [ true, %stay7 ]
  br i1 %trunc3, label %failed, label %after

failed:                                           ; preds = %after5, %entry
  %load4 = load i8, ptr addrspace(1) %in5, align 1
  %trunc5 = trunc i8 %load4 to i1
  br label %after

after:                                            ; preds = %failed, %after5
  %.sink12.in = phi ptr addrspace(1) [ %addrspacecast, %failed ], [ %addrspacecast1, %after5 ]
  %.sink = phi i1 [ %trunc5, %failed ], [ %short-circuit.off0, %after5 ]
  %gep = getelementptr i8, ptr addrspace(1) %.sink12.in, i64 %in
  %load6 = load i8, ptr addrspace(1) %gep, align 1
  %trunc7 = trunc i8 %load6 to i1
  %xor = xor i1 %.sink, %trunc7
  %zext = zext i1 %xor to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
