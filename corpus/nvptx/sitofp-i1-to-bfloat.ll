; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "crash", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/188118"}, "note": "sitofp of a true i1 to bfloat gives +1.0."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": [5, 4, 0, -1]},
; LANEDIFF:           {"type": "i16", "count": 4, "expect": ["0xbf80", "0x0000", "0x0000",
; LANEDIFF:            "0xbf80"]}]}
; Converts the low bit of a word, read as a signed one-bit integer, to bfloat (-1.0 or 0.0).

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in_a, ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pa = getelementptr i32, ptr %in_a, i32 %t
  %a = load i32, ptr %pa
  %bit = trunc i32 %a to i1
  %r = sitofp i1 %bit to bfloat
  %po = getelementptr bfloat, ptr %out, i32 %t
  store bfloat %r, ptr %po
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
