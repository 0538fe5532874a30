; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/183628"}, "note": "The initialiser of a vector of i4 has one byte an element, and is read as packed."}
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 8, "expect": [3, 5, 7, 1, 6, 2, 4, 0]}]}
; Widens the eight 4-bit lanes of an initialised global vector to bytes.

target triple = "nvptx64-nvidia-cuda"

@nibbles = addrspace(1) global <8 x i4> <i4 3, i4 5, i4 7, i4 1, i4 6, i4 2, i4 4, i4 0>, align 4

define ptx_kernel void @k(ptr %out) {
  %v = load <8 x i4>, ptr addrspace(1) @nibbles, align 4
  %w = zext <8 x i4> %v to <8 x i8>
  store <8 x i8> %w, ptr %out, align 8
  ret void
}
