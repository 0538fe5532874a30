; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "Lowering a select of fat pointers leaves metadata that the verifier rejects.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "expect": [0, 0]},
; LANEDIFF:           {"type": "i8", "count": 5},
; LANEDIFF:           {"type": "i8", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out46.fat-pointer, ptr addrspace(1) %in1, ptr addrspace(1) %in2) #0 {
entry:
  %load = load <5 x i8>, ptr addrspace(1) %in1, align 8
  %amdgcn.make.buffer.rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out46.fat-pointer, i16 0, i64 2048, i32 822173696)
  %addrspacecast = addrspacecast ptr addrspace(8) %amdgcn.make.buffer.rsrc to ptr addrspace(7)
  %load1 = load i8, ptr addrspace(1) %in2, align 1
  %trunc = trunc i8 %load1 to i1
  %select = select i1 %trunc, ptr addrspace(7) %addrspacecast, ptr addrspace(7) %addrspacecast, !prof !0
  store <5 x i8> %load, ptr addrspace(7) %select, align 8
  ret void
}

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }

!0 = !{!"branch_weights", i32 2000, i32 2000}
