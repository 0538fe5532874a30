; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "note": "GlobalISel stores a `<4 x i48>` on the stack to index it, and loads from other bytes."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4, "values": [0, "0x56b9ffffefffffff", 0, 0]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in11, ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %load = load <4 x i64>, ptr addrspace(1) %in11, align 32
  %trunc = trunc <4 x i64> %load to <4 x i48>
  %extract-element3 = extractelement <4 x i48> %trunc, i32 %in
  %zext = zext i48 %extract-element3 to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
