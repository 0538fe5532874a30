; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "invalid-code", "19": "invalid-code", "22": "invalid-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/173018"}, "note": "The name of an extern shared array keeps its dot, which no PTX identifier may have."}
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]}]}

target triple = "nvptx64-nvidia-cuda"

@tile.words = external addrspace(3) global [0 x i32], align 16

define ptx_kernel void @k(ptr %out) {
entry:
  %slot = alloca ptr addrspace(3)
  store volatile ptr addrspace(3) @tile.words, ptr %slot
  %back = load volatile ptr addrspace(3), ptr %slot
  %bits = ptrtoint ptr addrspace(3) %back to i32
  %low = and i32 %bits, 15
  store i32 %low, ptr %out
  ret void
}
