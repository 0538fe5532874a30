; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "llvm.scmp on `<3 x i40>` leaves an extension that cannot be selected.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4},
; LANEDIFF:           {"type": "i64", "count": 4},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": [0, 0, 0, 0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in11, ptr addrspace(1) %in12, ptr addrspace(1) %out) #0 {
entry:
  %load = load <3 x i64>, ptr addrspace(1) %in11, align 32
  %trunc = trunc <3 x i64> %load to <3 x i40>
  %load1 = load <3 x i64>, ptr addrspace(1) %in12, align 32
  %trunc2 = trunc <3 x i64> %load1 to <3 x i40>
  %three-way-compare2 = call <3 x i32> @llvm.scmp.v3i32.v3i40(<3 x i40> %trunc2, <3 x i40> %trunc)
  store <3 x i32> %three-way-compare2, ptr addrspace(1) %out, align 16
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i32 -1, 2) <3 x i32> @llvm.scmp.v3i32.v3i40(<3 x i40>, <3 x i40>) #1

attributes #0 = { "target-cpu"="gfx950" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
