; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 1, "same_as": "gisel-odd-lanes-without-end", "reduced": true, "compile_memory": 256, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4, "expect": [0, 0, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

@global = protected addrspace(1) global <4 x i33> zeroinitializer, align 32

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %global-initialiser = load <4 x i33>, ptr addrspace(1) @global, align 32
  %zext = zext <4 x i33> %global-initialiser to <4 x i64>
  store <4 x i64> %zext, ptr addrspace(1) %out, align 32
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
