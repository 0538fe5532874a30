; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 3, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel has no rule for fixed-point arithmetic.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/196757"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "values": [32]},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in1, ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %load = load i32, ptr addrspace(1) %in1, align 4
  %smul.fix = call i32 @llvm.smul.fix.i32(i32 %in, i32 %load, i32 4)
  store i32 %smul.fix, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.smul.fix.i32(i32, i32, i32)

attributes #0 = { "target-cpu"="gfx950" }
