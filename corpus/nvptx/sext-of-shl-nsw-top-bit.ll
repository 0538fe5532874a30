; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/200924"}, "note": "sext(shl nsw x, 31) becomes a wide multiplication by a constant of the wrong sign."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": [-1, 0, 0, -1]},
; LANEDIFF:           {"type": "i64", "count": 4, "expect": ["0xffffffff80000000",
; LANEDIFF:            "0x0000000000000000", "0x0000000000000000", "0xffffffff80000000"]}]}
; Moves 0 or -1 into the sign bit of an i32 and sign-extends the result to i64.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in_a, ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pa = getelementptr i32, ptr %in_a, i32 %t
  %a = load i32, ptr %pa
  %top = shl nsw i32 %a, 31
  %r = sext i32 %top to i64
  %po = getelementptr i64, ptr %out, i32 %t
  store i64 %r, ptr %po
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
