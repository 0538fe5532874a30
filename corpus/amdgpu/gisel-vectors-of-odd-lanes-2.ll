; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 0, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 3},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [0]},
; LANEDIFF:           {"type": "i64", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

@shared2 = internal addrspace(3) global [15 x i8] undef, align 16

define amdgpu_kernel void @k(ptr %in8, ptr addrspace(1) %in, ptr addrspace(1) %in3, ptr addrspace(1) %in2) #0 {
entry:
  %load = load <3 x i64>, ptr %in8, align 32
  %trunc = trunc <3 x i64> %load to <3 x i40>
  %addrspacecast = addrspacecast ptr addrspace(3) @shared2 to ptr
  br label %loop9

loop9:                                            ; preds = %after10, %entry
  %phi = phi <3 x i40> [ %trunc, %entry ], [ %block-scan14, %after10 ]
  store <3 x i40> %phi, ptr %addrspacecast, align 16
  %load1 = load i8, ptr addrspace(1) %in, align 1
  %trunc2 = trunc i8 %load1 to i1
  br i1 %trunc2, label %leave11, label %stay12

leave11:                                          ; preds = %loop9
  br label %after10

stay12:                                           ; preds = %loop9
  %load3 = load <3 x i64>, ptr addrspace(1) %in2, align 32
  %trunc4 = trunc <3 x i64> %load3 to <3 x i40>
  br label %after10

after10:                                          ; preds = %stay12, %leave11
  %block-scan14 = phi <3 x i40> [ %phi, %leave11 ], [ %trunc4, %stay12 ]
  %load5 = load i8, ptr addrspace(1) %in3, align 1
  %trunc6 = trunc i8 %load5 to i1
  br i1 %trunc6, label %loop9, label %after13

after13:                                          ; preds = %after10
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
