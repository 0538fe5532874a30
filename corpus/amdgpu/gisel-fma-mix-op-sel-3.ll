; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 0, "same_as": "gisel-fma-mix-op-sel", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x0", "0x8000"]},
; LANEDIFF:           {"type": "f16", "count": 2, "values": ["0x0", "0xfbff"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in26, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %load = load <2 x float>, ptr addrspace(1) %in26, align 8
  %gep = getelementptr <2 x half>, ptr addrspace(1) %in, i32 %tid
  %load1 = load <2 x half>, ptr addrspace(1) %gep, align 4
  %fpext = fpext <2 x half> %load1 to <2 x float>
  %fmul = fmul <2 x float> %load, %fpext
  %mixed-precision8 = fptrunc <2 x float> %fmul to <2 x half>
  store <2 x half> %mixed-precision8, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
