; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 1, "same_as": "d16-load-dropped", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "f16", "count": 2},
; LANEDIFF:           {"type": "f64", "count": 1, "expect": ["0x8000000000000000"]},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xca80"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in14, ptr %cells16.float-atomicrmw, ptr addrspace(1) %in17, ptr addrspace(1) %out19.fma, ptr addrspace(1) %in) #0 {
entry:
  %load = load half, ptr addrspace(1) %in14, align 2
  %load1 = load half, ptr addrspace(1) %in, align 2
  %float-sign = call half @llvm.copysign.f16(half %load, half %load1)
  %fpext = fpext half %float-sign to double
  %addrspacecast = addrspacecast ptr %cells16.float-atomicrmw to ptr addrspace(1)
  %load2 = load <2 x half>, ptr addrspace(1) %in17, align 4
  %float-atomicrmw1 = atomicrmw fadd ptr addrspace(1) %addrspacecast, <2 x half> %load2 monotonic, align 4
  store double %fpext, ptr addrspace(1) %out19.fma, align 8
  ret void
}

declare half @llvm.copysign.f16(half, half)

attributes #0 = { "target-cpu"="gfx1100" }
