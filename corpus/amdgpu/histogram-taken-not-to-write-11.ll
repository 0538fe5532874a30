; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64", "opt": 2, "passes": "default<O3>", "same_as": "histogram-taken-not-to-write", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 16, "expect": [0, -16, 31, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 4, "values": [0, 0, 0, -111]},
; LANEDIFF:           "0x1ff000"]}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [16 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %region33.vector-histogram, ptr addrspace(1) %in35, i32 %in) #0 {
entry:
  call void @llvm.memcpy.p3.p1.i64(ptr addrspace(3) @shared, ptr addrspace(1) %region33.vector-histogram, i64 16, i1 false)
  %addrspacecast = addrspacecast ptr addrspace(3) @shared to ptr
  %gep = getelementptr i32, ptr %addrspacecast, <4 x i32> zeroinitializer
  %load = load <4 x i8>, ptr addrspace(1) %in35, align 4
  %trunc = trunc <4 x i8> %load to <4 x i1>
  call void @llvm.experimental.vector.histogram.uadd.sat.v4p0.i32(<4 x ptr> %gep, i32 %in, <4 x i1> %trunc)
  call void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) %region33.vector-histogram, ptr addrspace(3) @shared, i64 16, i1 false)
  ret void
}

declare void @llvm.memcpy.p3.p1.i64(ptr addrspace(3), ptr addrspace(1), i64, i1)

declare void @llvm.experimental.vector.histogram.uadd.sat.v4p0.i32(<4 x ptr>, i32, <4 x i1>)

declare void @llvm.memcpy.p1.p3.i64(ptr addrspace(1), ptr addrspace(3), i64, i1)

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
