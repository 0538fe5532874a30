; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel cannot legalise many operations on vectors whose lanes have odd widths.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i32", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <4 x i32>, ptr addrspace(1) %in, align 16
  %trunc = trunc <4 x i32> %load to <4 x i24>
  %load1 = load i8, ptr addrspace(1) %in1, align 1
  %extract-element2 = extractelement <4 x i24> %trunc, i8 %load1
  %zext = zext i24 %extract-element2 to i32
  store i32 %zext, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx1030" }
