; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/217029"}, "note": "Promoting an alloca to LDS leaves a strip.invariant.group in the old address space, which is invalid IR."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %local = alloca [16 x i8], align 16, addrspace(5)
  %strip.invariant.group = call ptr addrspace(5) @llvm.strip.invariant.group.p5(ptr addrspace(5) %local)
  %gep = getelementptr i8, ptr addrspace(5) %strip.invariant.group, i32 8
  %pointer-hint = load i64, ptr addrspace(5) %gep, align 8
  store i64 %pointer-hint, ptr addrspace(1) %out, align 8
  ret void
}

declare ptr addrspace(5) @llvm.strip.invariant.group.p5(ptr addrspace(5))

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
