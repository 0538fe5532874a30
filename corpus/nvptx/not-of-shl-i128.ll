; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "The complement of an i128 shift of 1 becomes a rotation of its low half, which is wrong for amounts of 64 and more.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "values": [126, 0]},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [-1, "0xbfffffffffffffff"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in7, ptr addrspace(1) %out) #0 {
entry:
  %load = load i128, ptr %in7, align 16
  %shl = shl i128 1, %load
  %xor = xor i128 %shl, -1
  store i128 %xor, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
