; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/108596"}, "note": "At -O0 a value is reloaded and spilled after a loop before EXEC is restored, so no lane does it."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %cells20.float-atomicrmw, float %arg21, ptr addrspace(1) %out22.float-atomicrmw, float %arg33, ptr addrspace(1) %out34.float-accuracy) #0 {
entry:
  %float-atomicrmw = atomicrmw fminimum ptr addrspace(1) %cells20.float-atomicrmw, float %arg21 monotonic, align 4
  store float %float-atomicrmw, ptr addrspace(1) %out22.float-atomicrmw, align 4
  %sqrt = call float @llvm.sqrt.f32(float %arg33)
  store float %sqrt, ptr addrspace(1) %out34.float-accuracy, align 4
  ret void
}

declare float @llvm.sqrt.f32(float)

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
