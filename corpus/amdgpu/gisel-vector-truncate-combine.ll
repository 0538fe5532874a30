; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel's combiner crashes as it looks for a vector truncation in a store of `<4 x i24>`.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 4},
; LANEDIFF:           "0x3fff0"]}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [12 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %in7, i32 %in) #0 {
entry:
  %addrspacecast = addrspacecast ptr addrspace(3) @shared to ptr
  %gep = getelementptr i8, ptr %addrspacecast, i32 %in
  %gep1 = getelementptr i8, ptr %gep, i64 -262128
  %load = load <4 x i32>, ptr addrspace(1) %in7, align 16
  %trunc = trunc <4 x i32> %load to <4 x i24>
  store <4 x i24> %trunc, ptr %gep1, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
