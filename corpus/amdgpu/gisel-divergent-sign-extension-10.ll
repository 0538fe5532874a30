; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 2, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [76]},
; LANEDIFF:           {"type": "i64", "count": 1, "values": [76]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %region3.compared-pointers, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %local1 = alloca ptr, align 8, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local1 to ptr
  store ptr %region3.compared-pointers, ptr %addrspacecast, align 8
  %load = load i64, ptr addrspace(1) %in, align 8
  %trunc = trunc i64 %load to i40
  %sext = sext i40 %trunc to i64
  store i64 %sext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
