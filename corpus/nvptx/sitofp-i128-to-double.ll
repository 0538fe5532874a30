; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201679"}, "note": "A conversion from i128 needs a library call that the backend does not have."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i64", "values": ["0x0000000000000001", "0x0000000000000000",
; LANEDIFF:            "0xfffffffffffffffd", "0xffffffffffffffff", "0x0000000000000000",
; LANEDIFF:            "0x0000001000000000", "0x0000000000000000", "0xffffffffffffffc0"]},
; LANEDIFF:           {"type": "i64", "count": 4, "expect": ["0x3ff0000000000000",
; LANEDIFF:            "0xc008000000000000", "0x4630000000000000", "0xc450000000000000"]}]}
; Converts signed 128-bit integers to double.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in_a, ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pa = getelementptr i128, ptr %in_a, i32 %t
  %a = load i128, ptr %pa
  %r = sitofp i128 %a to double
  %po = getelementptr double, ptr %out, i32 %t
  store double %r, ptr %po
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
