; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201177"}, "note": "An aggregate load and an overlapping store become one forward copy loop, which rereads its own output."}
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "values": [100, 101, 102, 103, 104, 105, 106, 107, 108, 109,
; LANEDIFF:            110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124,
; LANEDIFF:            125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139],
; LANEDIFF:            "expect": [100, 101, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110,
; LANEDIFF:            111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125,
; LANEDIFF:            126, 127, 128, 129, 130, 131, 134, 135, 136, 137, 138, 139]}]}
; Loads 32 words as one value and stores them two words further up in the same buffer.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %buf) {
  %all = load [32 x i32], ptr %buf, align 4
  %up = getelementptr i32, ptr %buf, i32 2
  store [32 x i32] %all, ptr %up, align 4
  ret void
}
