; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 3, "same_as": "gisel-odd-lanes-without-end", "reduced": true, "compile_memory": 256, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 4, "expect": [0, 0, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %local = alloca { <4 x i13>, i32, float }, align 8, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local to ptr
  store { <4 x i13>, i32, float } zeroinitializer, ptr %addrspacecast, align 8
  %load = load <4 x i13>, ptr %addrspacecast, align 8
  %zext = zext <4 x i13> %load to <4 x i16>
  store <4 x i16> %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
