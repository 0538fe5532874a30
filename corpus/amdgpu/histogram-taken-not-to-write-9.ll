; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64", "opt": 3, "passes": "default<O2>", "same_as": "histogram-taken-not-to-write", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4, "expect": [-112, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [-112]},
; LANEDIFF:           {"type": "i8", "count": 8, "values": [0, 0, -75, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 8}]}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %region11.vector-histogram, ptr addrspace(1) %in13, ptr addrspace(1) %in14, ptr addrspace(1) %in1) #0 {
entry:
  call void @llvm.memcpy.p3.p1.i64(ptr addrspace(3) @shared, ptr addrspace(1) %region11.vector-histogram, i64 4, i1 false)
  %addrspacecast = addrspacecast ptr addrspace(3) @shared to ptr
  %load = load <8 x i32>, ptr addrspace(1) %in1, align 32
  %gep = getelementptr i8, ptr %addrspacecast, <8 x i32> %load
  %load1 = load i8, ptr addrspace(1) %in13, align 1
  %load2 = load <8 x i8>, ptr addrspace(1) %in14, align 8
  %trunc = trunc <8 x i8> %load2 to <8 x i1>
  call void @llvm.experimental.vector.histogram.umax.v8p0.i8(<8 x ptr> %gep, i8 %load1, <8 x i1> %trunc)
  call void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) %region11.vector-histogram, ptr addrspace(3) @shared, i64 4, i1 false)
  ret void
}

declare void @llvm.memcpy.p3.p1.i64(ptr addrspace(3), ptr addrspace(1), i64, i1)

declare void @llvm.experimental.vector.histogram.umax.v8p0.i8(<8 x ptr>, i8, <8 x i1>)

declare void @llvm.memcpy.p1.p3.i64(ptr addrspace(1), ptr addrspace(3), i64, i1)

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
