; LANEDIFF-RECORD: {"format": 1, "target": "sm_110", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "A signed fixed-point division leaves a combined quotient and remainder that cannot be selected.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/69124"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in34, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load i8, ptr %in34, align 1
  %load1 = load i8, ptr addrspace(1) %in, align 1
  %fixed-point4 = call i8 @llvm.sdiv.fix.sat.i8(i8 %load, i8 %load1, i32 3)
  store i8 %fixed-point4, ptr addrspace(1) %out, align 1
  ret void
}

declare i8 @llvm.sdiv.fix.sat.i8(i8, i8, i32)

attributes #0 = { "target-cpu"="sm_110" }
