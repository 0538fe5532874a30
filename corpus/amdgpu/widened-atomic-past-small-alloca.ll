; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "A 16-bit atomicrmw is widened past the end of its alloca, so GVN takes it not to write that.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1},
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0x5588"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0xd588"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in42, ptr addrspace(1) %in43, ptr addrspace(1) %out) #0 {
entry:
  %local = alloca i16, align 2, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local to ptr
  %load = load i16, ptr addrspace(1) %in42, align 2
  store i16 %load, ptr %addrspacecast, align 2
  %load1 = load half, ptr addrspace(1) %in43, align 2
  %atomicrmw = atomicrmw fsub ptr %addrspacecast, half %load1 monotonic, align 2
  %load2 = load half, ptr %addrspacecast, align 2
  store half %load2, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
