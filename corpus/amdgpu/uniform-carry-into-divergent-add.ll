; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/204694"}, "note": "In an i128 sum the uniform low half leaves its carry in SCC, and the divergent high half reads VCC."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [4],
; LANEDIFF:  "args": ["0x807f007f81ff4c7f",
; LANEDIFF:           {"type": "i64", "count": 8, "expect": ["0xfe00ff03fe98fe",
; LANEDIFF:            "0xa2bd68fd2e1ff9ad", "0xfe00ff03fe98fe", "0xad5f5466454b6110",
; LANEDIFF:            "0xfe00ff03fe98fe", "0xbbe7b1bf0a2ff1ef", "0xfe00ff03fe98fe",
; LANEDIFF:            "0xe65e5e644d52bf9"]},
; LANEDIFF:           {"type": "i64", "count": 8, "values": ["0x94580306e94acdb4", 0,
; LANEDIFF:            "0x9ef9ee7000763517", 0, "0xad824bc8c55ac5f6", 0, "0x7ff000000000", 0]},
; LANEDIFF:           {"type": "i64", "count": 8, "values": ["0xe6565f644d52bf8", 0,
; LANEDIFF:            "0xe6565f644d52bf8", 0, "0xe6565f644d52bf8", 0, "0xe6565f644d52bf8", 0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i64 %arg36, ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i128, ptr addrspace(1) %in, i32 %tid
  %load = load i128, ptr addrspace(1) %gep, align 16
  %shl = shl i128 %load, 64
  %zext = zext i64 %arg36 to i128
  %or = or i128 %shl, %zext
  %gep1 = getelementptr i128, ptr addrspace(1) %in1, i32 %tid
  %load2 = load i128, ptr addrspace(1) %gep1, align 16
  %shl3 = shl i128 %load2, 64
  %zext4 = zext i64 %arg36 to i128
  %or5 = or i128 %shl3, %zext4
  %add = add i128 %or, %or5
  %gep6 = getelementptr i128, ptr addrspace(1) %out, i32 %tid
  store i128 %add, ptr addrspace(1) %gep6, align 16
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
