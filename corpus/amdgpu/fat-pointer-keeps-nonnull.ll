; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "Lowering a fat pointer leaves nonnull on the struct that replaces it, which is invalid IR.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/160798"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in16.fat-pointer, i64 %arg17) local_unnamed_addr #0 {
entry:
  %amdgcn.make.buffer.rsrc = tail call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %in16.fat-pointer, i16 0, i64 %arg17, i32 159744)
  %call = tail call fastcc ptr addrspace(7) @function(ptr addrspace(7) nonnull %amdgcn.make.buffer.rsrc)
  ret void
}

declare ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1), i16, i64, i32)

define internal fastcc ptr addrspace(7) @function(ptr addrspace(7) %0) unnamed_addr #0 {
entry:
  ret ptr addrspace(7) %0
}

attributes #0 = { "target-cpu"="gfx942" }
