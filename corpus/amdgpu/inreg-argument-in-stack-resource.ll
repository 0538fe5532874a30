; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/182754"}, "note": "With scratch in a buffer, a caller puts inreg arguments into s0 to s3, where the callee expects the stack's resource."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4, "expect": [0, 0, 99, 106]},
; LANEDIFF:           {"type": "i16", "count": 2, "values": [0, "0x6a63"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out43.call-with-uniform-arguments, ptr addrspace(1) %in) local_unnamed_addr #0 {
entry:
  %load = load <2 x i16>, ptr addrspace(1) %in, align 4
  call fastcc void @function7(<2 x i16> %load, ptr addrspace(1) %out43.call-with-uniform-arguments)
  ret void
}

define internal fastcc void @function7(<2 x i16> inreg %0, ptr addrspace(1) %1) unnamed_addr #0 {
entry:
  store <2 x i16> %0, ptr addrspace(1) %1, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
