; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "A fixed-point division of i64 needs a wider one, which becomes a missing library call.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/197949"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           1]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %in) #0 {
entry:
  %fixed-point82 = call i64 @llvm.sdiv.fix.i64(i64 0, i64 %in, i32 12)
  store i64 %fixed-point82, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.sdiv.fix.i64(i64, i64, i32)

attributes #0 = { "target-cpu"="gfx1030" }
