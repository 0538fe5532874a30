; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201+gisel", "opt": 1, "same_as": "gisel-lds-in-callee-traps", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k() #0 {
entry:
  %call = call i32 @function()
  ret void
}

define internal i32 @function() #0 {
entry:
  %atomicrmw = atomicrmw xchg ptr addrspace(3) @shared, i32 0 monotonic, align 4
  ret i32 0
}

attributes #0 = { "target-cpu"="gfx1201" }
