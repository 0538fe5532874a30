; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "At -O0, a kernel for eight waves that passes many arguments has no VGPR left to spill SGPRs into.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/213491"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in8, ptr %in9, ptr %in10, ptr %in11, ptr %in12, ptr %out13.big-frame-in-callee, ptr %in14, ptr %in15, ptr %in16, ptr %in17, ptr %in18, ptr %in19, ptr %out20.big-frame-in-callee, ptr %out21.big-frame-in-callee, ptr %out31.big-frame-in-callee, ptr %out32.big-frame-in-callee) #0 {
entry:
  call void @function2(ptr %in8, ptr %in9, ptr %in10, ptr %in11, ptr %in12, ptr %out13.big-frame-in-callee, ptr %in14, ptr %in15, ptr %in16, ptr %in17, ptr %in18, ptr %in19, ptr %out20.big-frame-in-callee, ptr %out21.big-frame-in-callee, ptr %out31.big-frame-in-callee, ptr %out32.big-frame-in-callee)
  ret void
}

define internal void @function2(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr %11, ptr %12, ptr %13, ptr %14, ptr %15) #1 {
entry:
  ret void
}

attributes #0 = { "amdgpu-waves-per-eu"="8,8" "target-cpu"="gfx942" }
attributes #1 = { "target-cpu"="gfx942" }
