; LANEDIFF-RECORD: {"format": 1, "target": "gfx942+gisel", "opt": 0, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [[0, 0]]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(<2 x i68> %arg28) #0 {
entry:
  call void @function3(<2 x i68> %arg28)
  ret void
}

define void @function3(<2 x i68> %0) #0 {
entry:
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
