; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "With true16, GlobalISel reads the low half of a register for the high one.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/171653"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 4},
; LANEDIFF:           {"type": "f16", "count": 4},
; LANEDIFF:           {"type": "f16", "count": 4, "values": ["0x0", "0x0", "0x0", "0xc000"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in22, ptr addrspace(1) %out, ptr addrspace(1) %in) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in22, i32 %tid
  %load = load <4 x half>, ptr addrspace(1) %gep, align 8
  %load1 = load <4 x half>, ptr addrspace(1) %in, align 8
  %fadd = fadd reassoc nnan ninf nsz contract <4 x half> %load1, %load
  %fneg = fneg <4 x half> %fadd
  store <4 x half> %fneg, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
