; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 3, "same_as": "gisel-lds-in-callee-traps", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global [4 x i8] undef, align 16

define amdgpu_kernel void @k() #0 {
entry:
  call void @function1()
  ret void
}

define void @function1() #0 {
entry:
  %local = alloca { <4 x half>, i64, <3 x i16>, i57 }, align 8, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local to ptr
  %addrspacecast1 = addrspacecast ptr addrspace(3) @shared to ptr
  %block-reduction = load float, ptr %addrspacecast1, align 4
  %fptrunc = fptrunc float %block-reduction to half
  %insertelement = insertelement <4 x half> zeroinitializer, half %fptrunc, i64 2
  %insertvalue = insertvalue { <4 x half>, i64, <3 x i16>, i57 } poison, <4 x half> %insertelement, 0
  store { <4 x half>, i64, <3 x i16>, i57 } %insertvalue, ptr %addrspacecast, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx1250" }
