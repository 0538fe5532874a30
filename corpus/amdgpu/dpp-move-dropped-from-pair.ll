; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "A DPP move is combined into one user and removed, although a register pair holds it too.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/217902"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [16],
; LANEDIFF:  "args": [{"type": "f32", "count": 16, "expect": ["0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0", "0x5f7cc75f", "0x5f7cc75f", "0x5f7cc75f",
; LANEDIFF:            "0x5f7cc75f", "0x5f7cc75f", "0x5f7cc75f", "0x5f7cc75f", "0x5f7cc75f"]},
; LANEDIFF:           "0xfcc75ea642e6812e"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %amdgcn.update.dpp = call i64 @llvm.amdgcn.update.dpp.i64(i64 0, i64 %in, i32 280, i32 15, i32 15, i1 true)
  %uitofp = uitofp i64 %amdgcn.update.dpp to float
  %gep = getelementptr float, ptr addrspace(1) %out, i32 %tid
  store float %uitofp, ptr addrspace(1) %gep, align 4
  ret void
}

declare i64 @llvm.amdgcn.update.dpp.i64(i64, i64, i32, i32, i32, i1)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx908" }
