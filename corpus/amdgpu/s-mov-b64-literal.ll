; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "A 64-bit constant is folded into s_mov_b64, whose literal has only 32 bits.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/200576"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [64],
; LANEDIFF:  "args": [{"type": "f32", "count": 64, "expect": ["0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x7fa00000", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0", "0x0"]},
; LANEDIFF:           {"type": "f32", "count": 1},
; LANEDIFF:           {"type": "f32", "count": 1, "values": ["0x7fa00000"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %amdgcn.inverse.ballot = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 -257)
  %load = load float, ptr addrspace(1) %in, align 4
  %load1 = load float, ptr addrspace(1) %in1, align 4
  %amdgcn-inverse-ballot182 = select i1 %amdgcn.inverse.ballot, float %load, float %load1
  %gep = getelementptr float, ptr addrspace(1) %out, i32 %tid
  store float %amdgcn-inverse-ballot182, ptr addrspace(1) %gep, align 4
  ret void
}

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare i1 @llvm.amdgcn.inverse.ballot.i64(i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
