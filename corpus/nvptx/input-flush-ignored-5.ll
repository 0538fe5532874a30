; LANEDIFF-RECORD: {"format": 1, "target": "sm_70", "opt": 3, "same_as": "input-flush-ignored", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           1,
; LANEDIFF:           3,
; LANEDIFF:           "0x5f000001"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in1, i64 %in, float %in2) #0 {
entry:
  br label %while9

while9:                                           ; preds = %stay12, %entry
  %phi = phi float [ %in1, %entry ], [ %fmul, %stay12 ]
  %phi1 = phi i64 [ 0, %entry ], [ %in, %stay12 ]
  store float %phi, ptr addrspace(1) %out, align 4
  %icmp = icmp uge i64 %phi1, 3
  br i1 %icmp, label %done10, label %stay12

stay12:                                           ; preds = %while9
  %fmul = fmul float %phi, %in2
  br label %while9

done10:                                           ; preds = %while9
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="ieee,preserve-sign" "target-cpu"="sm_70" }
