; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/issues/107447"}, "note": "An inreg argument that is in a vector register is copied to a scalar one, which is illegal."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in30) #0 {
entry:
  %load.i = load <2 x i8>, ptr %in30, align 2
  %call.i = call i8 @function6(<2 x i8> %load.i)
  ret void
}

define internal i8 @function6(<2 x i8> inreg %0) #0 {
entry:
  ret i8 0
}

attributes #0 = { "target-cpu"="gfx1030" }
