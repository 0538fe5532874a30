; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 2, "same_as": "gisel-vectors-of-odd-lanes", "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 6144},
; LANEDIFF:           {"type": "i64", "count": 256},
; LANEDIFF:           {"type": "i32", "count": 1, "values": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out7.call-byval, ptr addrspace(1) %out8.call-byval, ptr addrspace(1) %in1) #0 {
entry:
  %local.i = alloca <{ i32, [2 x <2 x i43>], i8, i64, <2 x i8> }>, align 1, addrspace(5)
  %load = load i32, ptr addrspace(1) %in1, align 4
  call void @function(ptr addrspace(5) byval(<{ i32, [2 x <2 x i43>], i8, i64, <2 x i8> }>) %local.i, i32 %load, ptr addrspace(1) %out7.call-byval, ptr addrspace(1) %out8.call-byval)
  ret void
}

define void @function(ptr addrspace(5) byval(<{ i32, [2 x <2 x i43>], i8, i64, <2 x i8> }>) %0, i32 %1, ptr addrspace(1) %2, ptr addrspace(1) %3) #0 {
entry:
  %addrspacecast = addrspacecast ptr addrspace(5) %0 to ptr
  %gep = getelementptr <{ i32, [2 x <2 x i43>], i8, i64, <2 x i8> }>, ptr %addrspacecast, i32 0, i32 1, i32 1
  %load = load <2 x i43>, ptr %gep, align 1
  %zext = zext i32 %1 to i64
  %gep1 = getelementptr [48 x i8], ptr addrspace(1) %2, i64 %zext
  %gep2 = getelementptr i8, ptr addrspace(1) %gep1, i32 16
  store <2 x i43> %load, ptr addrspace(1) %gep2, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
