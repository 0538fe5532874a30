; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/200718"}, "note": "fptoui to i1 becomes a test for zero, which inverts the result."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0x00000000", "0x3f800000", "0x3f000000",
; LANEDIFF:            "0x3fe00000"]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": [10, 20, 10, 20]}]}
; Truncates a float in [0, 2) to one unsigned bit and uses it to pick 20 or 10.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in_a, ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pa = getelementptr float, ptr %in_a, i32 %t
  %a = load float, ptr %pa
  %bit = fptoui float %a to i1
  %r = select i1 %bit, i32 20, i32 10
  %po = getelementptr i32, ptr %out, i32 %t
  store i32 %r, ptr %po
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
