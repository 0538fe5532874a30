; LANEDIFF-RECORD: {"format": 1, "target": "sm_120", "opt": 3, "same_as": "output-flush-flushes-inputs", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 1, "values": [2]},
; LANEDIFF:           0,
; LANEDIFF:           3,
; LANEDIFF:           3,
; LANEDIFF:           "0x80000009"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in1, float %in2, i32 %in3, i32 %in, float %in4) #0 {
entry:
  br label %while31

while31:                                          ; preds = %while35, %entry
  %phi = phi float [ %in2, %entry ], [ %phi2, %while35 ]
  %phi1 = phi i32 [ 0, %entry ], [ %in, %while35 ]
  store float %phi, ptr addrspace(1) %out, align 4
  %icmp = icmp uge i32 %phi1, %in3
  br i1 %icmp, label %done32, label %while35

while35:                                          ; preds = %stay38, %while31
  %phi2 = phi float [ %fadd, %stay38 ], [ %phi, %while31 ]
  %phi3 = phi i16 [ %load, %stay38 ], [ 0, %while31 ]
  %icmp4 = icmp uge i16 %phi3, 2
  br i1 %icmp4, label %while31, label %stay38

stay38:                                           ; preds = %while35
  %load = load i16, ptr addrspace(1) %in1, align 2
  %fadd = fadd float %phi2, %in4
  br label %while35

done32:                                           ; preds = %while31
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="sm_120" }
