; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "note": "Selecting an atomic load from read-only memory as a cached load crashes.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "values": [7]},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [7]}]}
; Copies one word with an acquire load from a read-only, non-aliased buffer.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr noalias readonly %in, ptr noalias %out) {
  %v = load atomic i32, ptr %in acquire, align 4
  store i32 %v, ptr %out
  ret void
}
