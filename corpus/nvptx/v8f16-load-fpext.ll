; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "wrong-code", "19": "pass", "22": "pass"}}
; The extension of a loaded <8 x half> to float is dropped.
; Upstream: https://github.com/llvm/llvm-project/pull/72672
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "values": ["0x3c00", "0xc000", "0x3800", "0x7bff", "0x4280",
; LANEDIFF:            "0xb000", "0x5640", "0x0000"]},
; LANEDIFF:           {"type": "i32", "count": 8, "expect": ["0x3f800000", "0xc0000000",
; LANEDIFF:            "0x3f000000", "0x477fe000", "0x40500000", "0xbe000000", "0x42c80000",
; LANEDIFF:            "0x00000000"]}]}
; Loads eight halves as one vector and widens them to floats.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in_a, ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pa = getelementptr <8 x half>, ptr %in_a, i32 %t
  %a = load <8 x half>, ptr %pa
  %r = fpext <8 x half> %a to <8 x float>
  %po = getelementptr <8 x float>, ptr %out, i32 %t
  store <8 x float> %r, ptr %po
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
