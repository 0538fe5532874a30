; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201+gisel", "opt": 0, "reduced": true, "compile_memory": 256, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel never finishes splitting a load or store of a vector with odd lanes, and runs out of memory.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/215154"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

@shared2 = internal addrspace(3) global [5 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %addrspacecast = addrspacecast ptr addrspace(3) @shared2 to ptr
  %load = load <2 x i17>, ptr %addrspacecast, align 8
  %zext = zext <2 x i17> %load to <2 x i32>
  store <2 x i32> %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1201" }
