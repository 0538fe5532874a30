; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "pass", "19": "wrong-code", "22": "pass"}}
; A <2 x i8> kernel parameter is read as two 16-bit lanes.
; Upstream: https://github.com/llvm/llvm-project/issues/128853
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": [-3, 100]},
; LANEDIFF:           [-3, 100]]}
; Sign-extends the two lanes of a <2 x i8> kernel parameter to words.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, <2 x i8> %pair) {
  %x = extractelement <2 x i8> %pair, i32 0
  %y = extractelement <2 x i8> %pair, i32 1
  %wx = sext i8 %x to i32
  %wy = sext i8 %y to i32
  store i32 %wx, ptr %out
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %wy, ptr %second
  ret void
}
