; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "pass", "19": "wrong-code", "22": "pass"}}
; A <16 x i8> load of alignment 1 becomes an aligned vector load.
; Upstream: https://github.com/llvm/llvm-project/pull/107919
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "values": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
; LANEDIFF:            16, 17, 18, 19, 20]},
; LANEDIFF:           {"type": "i8", "count": 16, "expect": [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
; LANEDIFF:            13, 14, 15, 16, 17]}]}
; Copies sixteen bytes as one vector from an odd address.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
  %odd = getelementptr i8, ptr %in, i32 1
  %v = load <16 x i8>, ptr %odd, align 1
  store <16 x i8> %v, ptr %out, align 16
  ret void
}
