; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "gisel-private-i63-without-end", "compile_memory": 256, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": [-1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in12) local_unnamed_addr #0 {
entry:
  %local1 = alloca { i63, i16, i63 }, align 8, addrspace(5)
  %load = load i64, ptr addrspace(1) %in12, align 8
  %trunc = trunc i64 %load to i63
  %.fca.2.gep = getelementptr i8, ptr addrspace(5) %local1, i32 16
  store i63 %trunc, ptr addrspace(5) %.fca.2.gep, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
