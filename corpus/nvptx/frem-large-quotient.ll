; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/224141"}, "note": "frem becomes x - trunc(x / y) * y, which is not exact and loses the sign of zero."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0x40f00000", "0x501502f9", "0x4c800000",
; LANEDIFF:            "0xc0c00000"]},
; LANEDIFF:           {"type": "i32", "values": ["0x40000000", "0x40400000", "0x40e00000",
; LANEDIFF:            "0x40400000"]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": ["0x3fc00000", "0x3f800000",
; LANEDIFF:            "0x40800000", "0x80000000"]}]}
; Takes the exact floating-point remainder, also where the quotient needs more than 24 bits.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in_a, ptr %in_b, ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pa = getelementptr float, ptr %in_a, i32 %t
  %a = load float, ptr %pa
  %pb = getelementptr float, ptr %in_b, i32 %t
  %b = load float, ptr %pb
  %r = frem float %a, %b
  %po = getelementptr float, ptr %out, i32 %t
  store float %r, ptr %po
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
