; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "invalid-code", "19": "invalid-code", "22": "invalid-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/issues/225261"}, "note": "An i4 kernel parameter is declared with a type that PTX does not have."}
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [37]},
; LANEDIFF:           6]}
; Squares a 4-bit kernel parameter after widening it and adds one.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %out, i4 %small) {
  %w = zext i4 %small to i32
  %sq = mul i32 %w, %w
  %r = add i32 %sq, 1
  store i32 %r, ptr %out
  ret void
}
