; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel passes on generic intrinsics that it does not know, such as llvm.clmul and llvm.memset.inline, and then cannot map them.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/203198"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %carryless-product62 = call i32 @llvm.clmul.i32(i32 %in, i32 -2147483647)
  store i32 %carryless-product62, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.clmul.i32(i32, i32)

attributes #0 = { "target-cpu"="gfx1151" }
