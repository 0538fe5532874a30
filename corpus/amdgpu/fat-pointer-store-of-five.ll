; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201", "opt": 2, "mllvm": ["-amdgpu-scalar-ir-passes=0"], "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "A store of `<5 x i16>` through a fat pointer is split with an invalid bitcast.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 3, "expect": [0, 0, 0]},
; LANEDIFF:           {"type": "i16", "count": 5}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out18.fat-pointer, ptr addrspace(1) %in2) #0 {
entry:
  %load = load <5 x i16>, ptr addrspace(1) %in2, align 16
  %amdgcn.make.buffer.rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out18.fat-pointer, i16 0, i64 2240, i32 822173696)
  %addrspacecast = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc to ptr addrspace(7)
  %gep = getelementptr i8, ptr addrspace(7) %addrspacecast, i32 0
  store <5 x i16> %load, ptr addrspace(7) %gep, align 2
  ret void
}

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)

attributes #0 = { "target-cpu"="gfx1201" }
