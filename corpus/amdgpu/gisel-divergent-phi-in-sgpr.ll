; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/112862"}, "note": "GlobalISel keeps a phi of uniform values in an SGPR although its branch is divergent."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i16", "count": 1, "expect": [5872]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i8, ptr addrspace(1) %in, i32 %tid
  %load = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %then2, label %after

after:                                            ; preds = %then2, %entry
  %if-else8 = phi i16 [ 0, %then2 ], [ 5872, %entry ]
  store i16 %if-else8, ptr addrspace(1) %out, align 2
  ret void

then2:                                            ; preds = %entry
  br label %after
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx908" }
