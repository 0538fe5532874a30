; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201", "opt": 3, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/219472"}, "note": "InferAddressSpaces moves a ptrmask of a flat null pointer to a space whose null is -1, so it passes a test for null."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in3) #0 {
entry:
  %local1 = alloca ptr addrspace(5), align 8, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local1 to ptr
  store ptr addrspace(5) addrspacecast (ptr null to ptr addrspace(5)), ptr %addrspacecast, align 8
  %load = load volatile ptr addrspace(5), ptr %addrspacecast, align 8
  %addrspacecast1 = addrspacecast ptr addrspace(5) %load to ptr
  %ptrmask = call ptr @llvm.ptrmask.p0.i64(ptr %addrspacecast1, i64 -4)
  %icmp = icmp ne ptr %ptrmask, null
  br i1 %icmp, label %then, label %after

then:                                             ; preds = %entry
  %load2 = load i8, ptr %in3, align 1
  store i8 %load2, ptr %ptrmask, align 1
  br label %after

after:                                            ; preds = %then, %entry
  ret void
}

declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

attributes #0 = { "target-cpu"="gfx1201" }
