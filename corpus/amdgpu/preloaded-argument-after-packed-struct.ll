; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "not-found"}, "note": "A preloaded kernel argument after a packed struct is read one scalar register too late."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 33},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i8", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(<{ float, <{ float, i32, i32 }>, i8, <8 x half> }> inreg %arg0, ptr inreg %out1.kernel-aggregate, ptr addrspace(1) %in) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in, align 1
  store i8 %load, ptr %out1.kernel-aggregate, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
