; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/221381"}, "note": "A constant is moved out of a narrow GEP index into the offset, although the index wraps."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i16", "values": ["0x0400", "0xa000", "0xb000", "0xfe00"]},
; LANEDIFF:           {"type": "i8", "values": [3, 10, 17, 24, 31, 38, 45, 52, 59, 66, 73, 80,
; LANEDIFF:            87], "count": 304},
; LANEDIFF:           {"type": "i8", "count": 4, "expect": [10, 10, 3, 3]}]}
; Indexes from the middle of a table with a sum that is cut to a signed byte and so may turn negative.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %table, ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pi = getelementptr i16, ptr %in, i32 %t
  %x = load i16, ptr %pi
  %top = lshr i16 %x, 9
  %plus = add nsw i16 %top, 40
  %byte = trunc i16 %plus to i8
  %mid = getelementptr i8, ptr %table, i64 128
  %src = getelementptr i8, ptr %mid, i8 %byte
  %v = load i8, ptr %src
  %po = getelementptr i8, ptr %out, i32 %t
  store i8 %v, ptr %po
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
