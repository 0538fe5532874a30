; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/183851"}, "note": "A wrapping llvm.abs becomes abs.s32, whose result ptxas takes to be non-negative even for the least integer."}
; LANEDIFF: {"grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "i32", "values": ["0x80000000", -5]},
; LANEDIFF:           {"type": "i32", "count": 2, "expect": [77, 33]}]}

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr i32, ptr %in, i32 %tid
  %x = load i32, ptr %from
  %size = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %wrapped = icmp slt i32 %size, 0
  %r = select i1 %wrapped, i32 77, i32 33
  %to = getelementptr i32, ptr %out, i32 %tid
  store i32 %r, ptr %to
  ret void
}
