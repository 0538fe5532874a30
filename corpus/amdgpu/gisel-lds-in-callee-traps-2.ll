; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 0, "same_as": "gisel-lds-in-callee-traps", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k() #0 {
entry:
  %call = call i64 @function12()
  ret void
}

define internal i64 @function12() #0 {
entry:
  %addrspacecast = addrspacecast ptr addrspace(3) @shared to ptr
  %call-with-pointer = load float, ptr %addrspacecast, align 8
  %bitcast = bitcast float %call-with-pointer to i32
  %zext = zext i32 %bitcast to i64
  ret i64 %zext
}

attributes #0 = { "target-cpu"="gfx1151" }
