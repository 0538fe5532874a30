; LANEDIFF-RECORD: {"format": 1, "target": "sm_75", "opt": 3, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "note": "`mma.m8n8k128` of single bits is not selected for sm_75, where PTX has it.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [32],
; LANEDIFF:  "args": [{"type": "i32", "count": 32, "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]},
; LANEDIFF:           0,
; LANEDIFF:           0,
; LANEDIFF:           0,
; LANEDIFF:           0]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, i32 %in, i32 %in1, i32 %in2, i32 %in3) #0 {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %nvvm.mma.xor.popc.m8n8k128.row.col.b1 = call { i32, i32 } @llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1(i32 %in, i32 %in1, i32 %in2, i32 %in3)
  %extractvalue = extractvalue { i32, i32 } %nvvm.mma.xor.popc.m8n8k128.row.col.b1, 0
  %gep = getelementptr i32, ptr addrspace(1) %out, i32 %tid
  store i32 %extractvalue, ptr addrspace(1) %gep, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: nocallback nounwind memory(none)
declare { i32, i32 } @llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1(i32, i32, i32, i32) #2

attributes #0 = { "target-cpu"="sm_75" "target-features"="+ptx70" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nounwind memory(none) }
