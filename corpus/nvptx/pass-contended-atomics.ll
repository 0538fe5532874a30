; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "pass", "19": "pass", "22": "pass"}}
; LANEDIFF: {"grid": [2], "block": [64],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0x00000000", "0x00000000", "0x00000000",
; LANEDIFF:            "0x00000000"], "expect": ["0x05797c40", "0x81af14c1", "0xfdeb2507",
; LANEDIFF:            "0x0f0f00f0"]},
; LANEDIFF:           {"type": "i8", "values": ["0x01", "0x02", "0x03", "0x04"], "expect":
; LANEDIFF:            ["0xe1", "0x02", "0x23", "0x44"]}]}
; All threads fold a hash of their id into shared totals with atomic add, min, umax, or and byte-wide add.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %words, ptr %bytes) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %n = add i32 %t, 1
  %h = mul i32 %n, -1640531535
  %o0 = atomicrmw add ptr %words, i32 %h monotonic
  %w1 = getelementptr i32, ptr %words, i32 1
  %o1 = atomicrmw min ptr %w1, i32 %h monotonic
  %w2 = getelementptr i32, ptr %words, i32 2
  %o2 = atomicrmw umax ptr %w2, i32 %h monotonic
  %w3 = getelementptr i32, ptr %words, i32 3
  %m = and i32 %h, 252641520
  %o3 = atomicrmw or ptr %w3, i32 %m monotonic
  %lane = and i32 %t, 3
  %pb = getelementptr i8, ptr %bytes, i32 %lane
  %hb = trunc i32 %h to i8
  %o4 = atomicrmw add ptr %pb, i8 %hb monotonic
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
