; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 0, "same_as": "inreg-argument-in-stack-resource", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           0,
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i16", "count": 3}]}
target triple = "amdgcn-amd-amdhsa"

@table6 = internal addrspace(4) constant [1 x i8] zeroinitializer, align 4
@table7 = internal addrspace(4) constant [1 x i8] zeroinitializer, align 4

define amdgpu_kernel void @k(i64 %arg28, ptr addrspace(1) %out30.call-with-uniform-arguments, ptr addrspace(1) %in31, i32 %in, i32 %in1, i64 %in2, ptr addrspace(1) %in3) #0 {
entry:
  %load = load <3 x i16>, ptr addrspace(1) %in3, align 8
  %call = call i64 @function8(i64 %in2, i64 %arg28, <3 x i16> %load, ptr addrspace(1) %out30.call-with-uniform-arguments, i32 %in1, ptr addrspace(1) %in31, i32 %in)
  ret void
}

define internal i64 @function8(i64 %0, i64 inreg %1, <3 x i16> inreg %2, ptr addrspace(1) %3, i32 %4, ptr addrspace(1) %5, i32 %6) #0 {
entry:
  %gep = getelementptr i8, ptr addrspace(1) %5, i32 %6
  %load = load i8, ptr addrspace(1) %gep, align 1
  %icmp = icmp uge i8 0, %load
  %select = select i1 %icmp, ptr addrspace(4) @table6, ptr addrspace(4) @table7
  %load1 = load i8, ptr addrspace(4) %select, align 4
  %cached-either = zext i8 %load1 to i32
  %zext = zext i32 %cached-either to i64
  %xor = xor i64 %0, %zext
  ret i64 %xor
}

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
