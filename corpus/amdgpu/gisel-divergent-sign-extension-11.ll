; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 2, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0xe76e2bb7b84e7986"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0x3b7b84e7986"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in6, ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i64, ptr addrspace(1) %in6, i32 %tid
  %load = load i64, ptr addrspace(1) %gep, align 8
  %trunc = trunc i64 %load to i43
  %icmp = icmp sge i43 %trunc, 1521882325312
  %select-compared = select i1 %icmp, i43 %trunc, i43 1521882325312
  %zext = zext i43 %select-compared to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
