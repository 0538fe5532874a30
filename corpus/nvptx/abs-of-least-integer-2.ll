; LANEDIFF-RECORD: {"format": 1, "target": "sm_121f", "opt": 1, "same_as": "abs-of-least-integer", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [1]},
; LANEDIFF:           "0x80000000"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %ashr = ashr i32 %in, 31
  %xor = xor i32 %in, %ashr
  %sub = sub i32 %xor, %ashr
  %sadd.with.overflow = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %sub, i32 %sub)
  %extractvalue = extractvalue { i32, i1 } %sadd.with.overflow, 1
  %zext = zext i1 %extractvalue to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)

attributes #0 = { "target-cpu"="sm_121f" }
