; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "pass"}}
; An arithmetic shift of a masked value becomes an unsigned bit-field extract.
; Upstream: https://github.com/llvm/llvm-project/pull/130862
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0x80000000", "0xfedca298", "0x7fffe3ff",
; LANEDIFF:            "0x00124056"]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": ["0xfffc0000", "0xfffff6e5",
; LANEDIFF:            "0x0003ffff", "0x00000092"]}]}
; Clears the low ten bits of a word and divides it exactly by 8192 with an arithmetic shift.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in_a, ptr %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %pa = getelementptr i32, ptr %in_a, i32 %t
  %a = load i32, ptr %pa
  %hi = and i32 %a, -1024
  %r = ashr exact i32 %hi, 13
  %po = getelementptr i32, ptr %out, i32 %t
  store i32 %r, ptr %po
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
