; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "GlobalISel cannot translate an instruction on bfloat.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/214059"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1},
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in, align 2
  %fadd = fadd bfloat %load, 0xR0000
  store bfloat %fadd, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
