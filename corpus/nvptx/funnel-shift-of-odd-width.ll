; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "note": "A funnel shift of an odd width above 64 needs a wide remainder, which becomes a missing library call.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/issues/197949"}}
; LANEDIFF: {"grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "values": [5, 0, 3, 0]}, {"type": "i64", "count": 2}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %wide = load i128, ptr addrspace(1) %in
  %x = trunc i128 %wide to i74
  %second = getelementptr i128, ptr addrspace(1) %in, i32 1
  %wide.n = load i128, ptr addrspace(1) %second
  %n = trunc i128 %wide.n to i74
  %rotated = call i74 @llvm.fshr.i74(i74 %x, i74 %x, i74 %n)
  %result = zext i74 %rotated to i128
  store i128 %result, ptr addrspace(1) %out
  ret void
}

declare i74 @llvm.fshr.i74(i74, i74, i74)
