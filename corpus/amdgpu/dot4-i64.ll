; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 2, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/216015"}, "note": "A 64-bit sum of byte products becomes v_dot4_u32_u8, which drops the accumulator's high half."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0x800000000000001"]},
; LANEDIFF:           "0x800000000000001"]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in0, ptr addrspace(1) %in4, ptr addrspace(1) %out, i64 %in) #0 {
entry:
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i32, ptr %in0, i32 %thread
  %load = load i32, ptr %gep, align 4
  %load1 = load i8, ptr addrspace(1) %in4, align 1
  %zext = zext i8 %load1 to i64
  %and = and i32 %load, 255
  %zext2 = zext i32 %and to i64
  %mul = mul i64 %zext, %zext2
  %add = add i64 %in, %mul
  %bitcast = bitcast i32 %load to <4 x i8>
  %extractelement = extractelement <4 x i8> %bitcast, i64 1
  %zext3 = zext i8 %extractelement to i64
  %bitcast4 = bitcast i32 %load to <4 x i8>
  %extractelement5 = extractelement <4 x i8> %bitcast4, i64 1
  %zext6 = zext i8 %extractelement5 to i64
  %mul7 = mul i64 %zext3, %zext6
  %add8 = add i64 %add, %mul7
  store i64 %add8, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
