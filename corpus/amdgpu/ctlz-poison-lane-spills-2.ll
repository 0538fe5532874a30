; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 0, "same_as": "ctlz-poison-lane-spills", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4, "values": [0, 16, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 4}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in0, ptr addrspace(1) %out) #0 {
entry:
  %load = load <4 x i8>, ptr %in0, align 4
  %count-zeros = call <4 x i8> @llvm.cttz.v4i8(<4 x i8> %load, i1 true)
  br label %done5

done5:                                            ; preds = %entry
  store <4 x i8> %count-zeros, ptr addrspace(1) %out, align 4
  ret void
}

declare <4 x i8> @llvm.cttz.v4i8(<4 x i8>, i1)

attributes #0 = { "target-cpu"="gfx1100" }
