; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64+gisel", "opt": 0, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0x72654d8cf5b8f717"]},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [1]},
; LANEDIFF:           {"type": "i64", "count": 1, "values": ["0x9b19eb71ee2f"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in27, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load i64, ptr %in27, align 8
  %trunc = trunc i64 %load to i48
  %gep = getelementptr i64, ptr addrspace(1) %in, i32 %tid
  %load1 = load i64, ptr addrspace(1) %gep, align 8
  %trunc2 = trunc i64 %load1 to i48
  %ssub.with.overflow = call { i48, i1 } @llvm.ssub.with.overflow.i48(i48 %trunc, i48 %trunc2)
  %with-overflow = extractvalue { i48, i1 } %ssub.with.overflow, 1
  %zext = zext i1 %with-overflow to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

declare { i48, i1 } @llvm.ssub.with.overflow.i48(i48, i48)

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
