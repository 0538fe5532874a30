; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/issues/179626"}, "note": "A bitcast of a constant vector is folded to the wrong number of lanes if neither lane width divides the other."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4, "expect": ["0x800800800800800",
; LANEDIFF:            "0x80080080080080", "0x8008008008008008", 0]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %bitcast = bitcast <16 x i12> splat (i12 -2048) to <3 x i64>
  store <3 x i64> %bitcast, ptr addrspace(1) %out, align 32
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
