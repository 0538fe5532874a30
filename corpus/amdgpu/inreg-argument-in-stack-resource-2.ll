; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 0, "same_as": "inreg-argument-in-stack-resource", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": ["0x8321d53e",
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i64", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i32 %in, i32 %in1, ptr addrspace(1) %in2) #0 {
entry:
  %call = call i32 @function2(i32 %in)
  %load = load i128, ptr addrspace(1) %in2, align 16
  %trunc = trunc i128 %load to i100
  %call-recursive = call i100 @function4(i100 %trunc, i32 %in1)
  ret void
}

define internal i100 @function4(i100 %0, i32 %1) #0 {
entry:
  %icmp = icmp eq i32 %1, 0
  br i1 %icmp, label %leave, label %stay

leave:                                            ; preds = %entry
  ret i100 %0

stay:                                             ; preds = %entry
  ret i100 0
}

define i32 @function2(i32 inreg %0) #0 {
entry:
  ret i32 0
}

attributes #0 = { "target-cpu"="gfx908" }
