; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "crash", "19": "invalid-code", "22": "invalid-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/211128"}, "note": "Under a flushing denormal mode, a bfloat comparison gets .ftz, which PTX does not have for it."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in, align 2
  %fcmp = fcmp uno bfloat %load, 0xR0000
  %zext = zext i1 %fcmp to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "target-cpu"="sm_90" }
