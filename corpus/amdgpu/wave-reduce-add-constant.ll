; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/198673"}, "note": "wave.reduce.add of a constant is folded to that constant."}
; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "count": 4, "expect": [12, 12, 12, 12]}]}
; Sums the constant 3 over the four active lanes of a wave.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out.r) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 3, i32 1)
  %r.ptr = getelementptr i32, ptr addrspace(1) %out.r, i32 %tid
  store i32 %r, ptr addrspace(1) %r.ptr
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.wave.reduce.add.i32(i32, i32)
