; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201165"}, "note": "A shift guarded by a 64-bit comparison loses its guard, although the amount is truncated to 32 bits."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           "0x4000000001e",
; LANEDIFF:           "0xffffc000"]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, i64 %in, i32 %in1) #0 {
entry:
  %icmp = icmp ult i64 %in, 32
  %trunc = trunc i64 %in to i32
  %lshr = lshr i32 %in1, %trunc
  %guarded-shift202 = select i1 %icmp, i32 %lshr, i32 0
  store i32 %guarded-shift202, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
