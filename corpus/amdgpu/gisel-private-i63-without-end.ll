; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 0, "reduced": true, "compile_memory": 256, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel never finishes legalising a private access of i63, and runs out of memory.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %local1 = alloca [8 x i63], align 8, addrspace(5)
  %private-array = load i63, ptr addrspace(5) %local1, align 8
  %zext = zext i63 %private-array to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
