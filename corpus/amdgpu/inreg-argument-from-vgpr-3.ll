; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 3, "same_as": "inreg-argument-from-vgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in8, ptr %out9.call-with-uniform-arguments, ptr addrspace(1) %in3, i32 %in) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in3, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %function2.exit, label %stay.i

stay.i:                                           ; preds = %entry
  %load.i = load float, ptr %in8, align 4
  %call-with-uniform-arguments.i = call i64 @function(i64 3142995798027035555, float 0x401B0328A0000000, i32 23676, i64 0, float inreg %load.i, ptr %out9.call-with-uniform-arguments, i32 %in)
  br label %function2.exit

function2.exit:                                   ; preds = %stay.i, %entry
  ret void
}

define internal i64 @function(i64 %0, float %1, i32 %2, i64 %3, float %4, ptr %5, i32 %6) #0 {
entry:
  ret i64 %0
}

attributes #0 = { "target-cpu"="gfx1250" }
