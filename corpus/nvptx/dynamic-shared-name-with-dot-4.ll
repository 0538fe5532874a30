; LANEDIFF-RECORD: {"format": 1, "target": "sm_103f", "opt": 0, "same_as": "dynamic-shared-name-with-dot", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "invalid-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

@tile.words1 = protected addrspace(1) global [1 x ptr] [ptr @method], align 32

define ptx_kernel void @k(i32 %in) #0 {
entry:
  %load = load ptr, ptr addrspace(1) @tile.words1, align 8
  %function-table = call i32 %load(i32 %in)
  ret void
}

define internal i32 @method(i32 %0) #0 {
entry:
  ret i32 0
}

attributes #0 = { "target-cpu"="sm_103f" }
