; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 2, "same_as": "gisel-odd-wide-integers", "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "values": ["0x48c9bd3386293b62",
; LANEDIFF:            "0xe2a5608e1a0a3074"]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": ["0x2396d43500a41def",
; LANEDIFF:            "0xf9788d718af37752"]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": ["0x80000000", "0x5ec1653c80000000"]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [-85]},
; LANEDIFF:           {"type": "i8", "count": 4, "values": [-128, 39, -115, -62]},
; LANEDIFF:           {"type": "i32", "count": 1, "values": [16]},
; LANEDIFF:           {"type": "i32", "count": 1, "values": ["0x5cb9a3"]},
; LANEDIFF:           {"type": "i32", "count": 1, "values": ["0x13fd4c62"]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": ["0xcf8732ed00000002",
; LANEDIFF:            "0x2f27fa3a25c35f96"]},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": ["0x9f0e65da00000005",
; LANEDIFF:            "0xffffffffcb86bf2d"]},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [-1, -1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in39, ptr addrspace(1) %in40, ptr addrspace(1) %in41, ptr addrspace(1) %in42, ptr addrspace(1) %in43, ptr addrspace(1) %in44, ptr addrspace(1) %in45, ptr addrspace(1) %in46, ptr addrspace(1) %in48, ptr addrspace(1) %out49.rotate, ptr addrspace(1) %out50.compare) #0 {
entry:
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = mul i32 %block, 96
  %id = add i32 %mul, %thread
  %gep = getelementptr [16 x i8], ptr addrspace(1) %in39, i32 %block
  %load = load i128, ptr addrspace(1) %gep, align 16
  %trunc = trunc i128 %load to i95
  %gep1 = getelementptr [16 x i8], ptr addrspace(1) %in40, i32 %block
  %load2 = load i128, ptr addrspace(1) %gep1, align 16
  %trunc3 = trunc i128 %load2 to i95
  %icmp = icmp sge i95 %trunc, %trunc3
  %compare11 = sext i1 %icmp to i95
  %gep4 = getelementptr [16 x i8], ptr addrspace(1) %in41, i32 %block
  %load5 = load i128, ptr addrspace(1) %gep4, align 16
  %trunc6 = trunc i128 %load5 to i95
  %uadd.with.overflow = call { i95, i1 } @llvm.uadd.with.overflow.i95(i95 %trunc6, i95 -562949953421312)
  %with-overflow = extractvalue { i95, i1 } %uadd.with.overflow, 1
  %gep7 = getelementptr i8, ptr addrspace(1) %in42, i32 %block
  %load8 = load i8, ptr addrspace(1) %gep7, align 1
  %trunc9 = trunc i8 %load8 to i4
  %bitcast = bitcast i4 %trunc9 to <4 x i1>
  %zext = zext i1 %with-overflow to i8
  %.splatinsert12 = insertelement <4 x i8> poison, i8 %zext, i64 0
  %.splat13 = shufflevector <4 x i8> %.splatinsert12, <4 x i8> poison, <4 x i32> zeroinitializer
  %gep10 = getelementptr i32, ptr addrspace(1) %in43, i32 %block
  %load11 = load <4 x i8>, ptr addrspace(1) %gep10, align 4
  %lane-mask14 = select <4 x i1> %bitcast, <4 x i8> %.splat13, <4 x i8> %load11
  %bitcast12 = bitcast <4 x i8> %lane-mask14 to i32
  %gep13 = getelementptr i32, ptr addrspace(1) %in44, i32 %block
  %load14 = load i32, ptr addrspace(1) %gep13, align 4
  %gep15 = getelementptr i32, ptr addrspace(1) %in45, i32 %block
  %load16 = load i32, ptr addrspace(1) %gep15, align 4
  %icmp17 = icmp sge i32 %load14, %load16
  %zext18 = zext i1 %icmp17 to i32
  %add = add i32 %bitcast12, %zext18
  %gep19 = getelementptr i32, ptr addrspace(1) %in46, i32 %block
  %load20 = load i32, ptr addrspace(1) %gep19, align 4
  %add-condition15 = sub i32 %add, %load20
  %sext = sext i32 %add-condition15 to i95
  %add21 = add i95 16, 1
  %shl = shl i95 %sext, %add21
  %gep22 = getelementptr [16 x i8], ptr addrspace(1) %in48, i32 %block
  %load23 = load i128, ptr addrspace(1) %gep22, align 16
  %trunc24 = trunc i128 %load23 to i95
  %add25 = add i95 0, 1
  %sub = sub i95 95, %add25
  %shl26 = shl i95 %trunc24, %add25
  %lshr = lshr i95 %shl, %sub
  %rotate16 = or i95 %shl26, %lshr
  %sext27 = sext i95 %rotate16 to i128
  %gep28 = getelementptr [16 x i8], ptr addrspace(1) %out49.rotate, i32 %id
  store i128 %sext27, ptr addrspace(1) %gep28, align 16
  %sext29 = sext i95 %compare11 to i128
  %gep30 = getelementptr [16 x i8], ptr addrspace(1) %out50.compare, i32 %id
  store i128 %sext29, ptr addrspace(1) %gep30, align 16
  ret void
}

declare { i95, i1 } @llvm.uadd.with.overflow.i95(i95, i95)

declare i32 @llvm.amdgcn.workitem.id.x()

declare i32 @llvm.amdgcn.workgroup.id.x()

attributes #0 = { "target-cpu"="gfx1030" }
