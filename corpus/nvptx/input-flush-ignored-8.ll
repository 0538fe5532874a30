; LANEDIFF-RECORD: {"format": 1, "target": "sm_70", "opt": 0, "same_as": "input-flush-ignored", "reduced": true, "verdicts": {"16": "pass", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [1]},
; LANEDIFF:           340]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %is.fpclass = call i1 @llvm.is.fpclass.f32(float %in, i32 240)
  %zext = zext i1 %is.fpclass to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

declare i1 @llvm.is.fpclass.f32(float, i32)

attributes #0 = { "denormal-fp-math"="ieee,preserve-sign" "target-cpu"="sm_70" }
