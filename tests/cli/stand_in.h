// Runs lanediff against the stand-in drivers.
#pragma once

#include "tests/support/wrapped_llvm.h"

#include <gmock/gmock.h>

namespace lanediff::test {

using Json = nlohmann::json;

inline const std::string triple = R"(; LANEDIFF: {"grid": [2], "block": [2, 2], "args": [
; LANEDIFF: {"type": "i32", "count": 8}, {"type": "i32", "count": 8, "seed": 1}, 3, {"type": "i32", "count": 1}]}
define ptx_kernel void @k(ptr %out, ptr %in, i8 %factor, ptr %open) {
  %x = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %from = getelementptr [2 x [2 x i32]], ptr %in, i32 %block, i32 %y, i32 %x
  %to = getelementptr [2 x [2 x i32]], ptr %out, i32 %block, i32 %y, i32 %x
  %a = load i32, ptr %from
  %wide = zext i8 %factor to i32
  %r = xor i32 %a, %wide
  store i32 %r, ptr %to
  %any = atomicrmw xchg ptr %open, i32 %a monotonic
  ret void
})";

/// Block 0 sends a word to block 1, behind a flag.
inline const std::string message = R"(; LANEDIFF: {"grid": [2], "block": [1], "args": [
; LANEDIFF: {"type": "i32", "count": 1}, {"type": "i32", "count": 1}, {"type": "i32", "count": 1}]}
define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %data, ptr addrspace(1) %flag) {
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %sends = icmp eq i32 %block, 0
  br i1 %sends, label %send, label %wait
send:
  store i32 42, ptr addrspace(1) %data
  store atomic i32 1, ptr addrspace(1) %flag release, align 4
  ret void
wait:
  %seen = load atomic i32, ptr addrspace(1) %flag acquire, align 4
  %isUp = icmp ne i32 %seen, 0
  br i1 %isUp, label %receive, label %wait
receive:
  %got = load i32, ptr addrspace(1) %data
  store i32 %got, ptr addrspace(1) %out
  ret void
})";

/// Each of 40 nested calls keeps 256 bytes on the stack.
inline const std::string deepCalls =
    R"(; LANEDIFF: {"block": [2], "args": [{"type": "i32", "count": 2}, 40]}
define internal i32 @descend(i32 %depth) noinline {
  %frame = alloca [64 x i32]
  %slot = getelementptr i32, ptr %frame, i32 %depth
  store volatile i32 %depth, ptr %slot
  %isLast = icmp eq i32 %depth, 0
  br i1 %isLast, label %last, label %deeper
last:
  ret i32 0
deeper:
  %next = sub i32 %depth, 1
  %below = call i32 @descend(i32 %next)
  %own = load volatile i32, ptr %slot
  %sum = add i32 %below, %own
  ret i32 %sum
}
define ptx_kernel void @k(ptr %out, i32 %depth) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %sum = call i32 @descend(i32 %depth)
  %to = getelementptr i32, ptr %out, i32 %t
  store i32 %sum, ptr %to
  ret void
})";

/// Each block reads the shared memory of the other one in its cluster.
inline const std::string clustered =
    R"(; LANEDIFF: {"grid": [4], "block": [1], "cluster": [2], "args": [
; LANEDIFF: {"type": "i32", "count": 4, "expect": [1, 10, 103, 112]}]}
@own = internal addrspace(3) global i32 poison
define ptx_kernel void @k(ptr %out) {
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %rank = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  %cluster = call i32 @llvm.nvvm.read.ptx.sreg.clusterid.x()
  store i32 %block, ptr addrspace(3) @own
  call void @llvm.nvvm.barrier.cluster.arrive()
  call void @llvm.nvvm.barrier.cluster.wait()
  %peer = xor i32 %rank, 1
  %theirs = call ptr @llvm.nvvm.mapa(ptr addrspacecast (ptr addrspace(3) @own to ptr), i32 %peer)
  %got = load i32, ptr %theirs
  call void @llvm.nvvm.barrier.cluster.arrive()
  call void @llvm.nvvm.barrier.cluster.wait()
  %tens = mul i32 %rank, 10
  %hundreds = mul i32 %cluster, 100
  %place = add i32 %tens, %hundreds
  %sum = add i32 %place, %got
  %to = getelementptr i32, ptr %out, i32 %block
  store i32 %sum, ptr %to
  ret void
})";

inline const std::string knownWrongCode = LANEDIFF_SOURCE_DIR "/corpus/nvptx/fptoui-to-i1.ll";

class StandIn : public testing::Test {
protected:
  /// One card of each kind, unless `changes` says otherwise.
  void plugIn(const Json& changes = Json::object()) {
    Json script{{"cuda", {{"processors", {"sm_90"}}}},
                {"hip", {{"processors", {"gfx942"}}}},
                {"trace", box.write("trace", "")}};
    script.merge_patch(changes);
    if (script.contains("fault"))
      script["fault"]["marker"] = box.path("marker" + std::to_string(++markers));
    box.environment = {"LD_LIBRARY_PATH=" LANEDIFF_BINARY_DIR "/tests/stand-ins",
                       "STAND_IN=" + script.dump()};
  }

  Finished check(const std::string& target, std::vector<std::string> flags = {}) {
    llvm::append_values(flags, "--target", target, "--opt", "2", "--no-ptxas");
    flags.insert(flags.begin(), {"check", file});
    return box.lanediff(flags);
  }

  Finished fuzz(std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"fuzz", "--out", box.path("out"), "--seed", "1", "--no-triage",
                                 "--no-ptxas", "--profile", "widths"});
    return box.lanediff(flags);
  }

  size_t traced(llvm::StringRef what) { return llvm::StringRef(box.read("trace")).count(what); }

  Sandbox box;
  std::string file = box.write("k.ll", triple);
  unsigned markers = 0;
};

} // namespace lanediff::test
