; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel has no rule for llvm.scmp and llvm.ucmp.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/213896"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %scmp = call i32 @llvm.scmp.i32.i32(i32 %in, i32 0)
  store i32 %scmp, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.scmp.i32.i32(i32, i32)

attributes #0 = { "target-cpu"="gfx908" }
