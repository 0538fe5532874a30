; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/189655"}, "note": "An or with -1 in one lane of `<2 x i32>` is folded to a copy of the other operand."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i32", "count": 2, "expect": [-1, "0xbba42bcb"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in11, ptr addrspace(1) %out) #0 {
entry:
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %gep = getelementptr i64, ptr %in11, i32 %block
  %load = load <2 x i32>, ptr %gep, align 8
  %flagged6 = or <2 x i32> %load, <i32 -1, i32 -1146868789>
  store <2 x i32> %flagged6, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
