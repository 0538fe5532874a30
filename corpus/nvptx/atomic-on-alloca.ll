; LANEDIFF-RECORD: {"format": 1, "target": "sm_89", "opt": 3, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "not-found"}, "note": "An atomic on an alloca stays an atom with a generic address, which PTX leaves undefined for local memory."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i64 %arg1) #0 {
entry:
  %local = alloca i64, align 8
  %atomicrmw = atomicrmw volatile or ptr %local, i64 %arg1 monotonic, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_89" }
