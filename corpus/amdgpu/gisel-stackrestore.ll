; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel cannot map llvm.stackrestore.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 {
entry:
  %stacksave = call ptr addrspace(5) @llvm.stacksave.p5()
  call void @llvm.stackrestore.p5(ptr addrspace(5) %stacksave)
  ret void
}

declare ptr addrspace(5) @llvm.stacksave.p5()

declare void @llvm.stackrestore.p5(ptr addrspace(5))

attributes #0 = { "target-cpu"="gfx950" }
