; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 3, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "values": ["0x5b91fe7fffffffff"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [-1]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in43, ptr addrspace(1) %out58.freeze, ptr addrspace(1) %out, float %in, float %in2) #0 {
entry:
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %zext = zext i32 %block to i64
  %gep = getelementptr i64, ptr addrspace(1) %in43, i64 %zext
  %load = load i64, ptr addrspace(1) %gep, align 8
  %trunc = trunc i64 %load to i39
  %fadd = fadd float %in2, %in
  store float %fadd, ptr addrspace(1) %out, align 4
  %sext = sext i39 %trunc to i64
  store i64 %sext, ptr addrspace(1) %out58.freeze, align 8
  ret void
}

declare i32 @llvm.amdgcn.workgroup.id.x()

attributes #0 = { "target-cpu"="gfx1151" }
