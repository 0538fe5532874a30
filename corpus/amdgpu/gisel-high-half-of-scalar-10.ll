; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 2, "same_as": "gisel-high-half-of-scalar", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": ["0xffffce40", 4783]},
; LANEDIFF:           "0x12afce40"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in) local_unnamed_addr #0 {
entry:
  %bitcast = bitcast i32 %in to <2 x i16>
  %sext = sext <2 x i16> %bitcast to <2 x i32>
  store <2 x i32> %sext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
