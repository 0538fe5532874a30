; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "note": "GlobalISel takes the wrong element for a truncation of a shuffle that doubles its vector's length.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/185834"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 8, "expect": ["0xf39226b", 0, 0, 0, "0xf39226b",
; LANEDIFF:            0, 0, 0]},
; LANEDIFF:           {"type": "i64", "count": 4, "values": [0, 0, 0, "0x1c04de280f39226b"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <4 x i64>, ptr addrspace(1) %in, align 32
  %shufflevector = shufflevector <4 x i64> %load, <4 x i64> poison, <8 x i32> <i32 3, i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 2>
  %trunc = trunc <8 x i64> %shufflevector to <8 x i32>
  store <8 x i32> %trunc, ptr addrspace(1) %out, align 32
  ret void
}

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
