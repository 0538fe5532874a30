; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "GlobalISel emits a trap where a function that is no kernel uses LDS at a fixed address.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [1 x i8] undef, align 16

define amdgpu_kernel void @k() #0 {
entry:
  call fastcc void @function1()
  ret void
}

define internal fastcc void @function1() #0 {
entry:
  %load = load atomic i8, ptr addrspace(3) @shared monotonic, align 1
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
