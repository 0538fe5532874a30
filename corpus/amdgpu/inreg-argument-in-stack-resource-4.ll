; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 0, "same_as": "inreg-argument-in-stack-resource", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4, "expect": [0, 0, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out15.call-with-uniform-arguments) #0 {
entry:
  %call = call <3 x i8> @function(<2 x i64> <i64 -7, i64 -8600683130598886736>, ptr addrspace(1) %out15.call-with-uniform-arguments)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

define <3 x i8> @function(<2 x i64> inreg %0, ptr addrspace(1) %1) #0 {
entry:
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr [48 x i8], ptr addrspace(1) %1, i32 %thread
  store i32 0, ptr addrspace(1) %gep, align 4
  ret <3 x i8> zeroinitializer
}

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
