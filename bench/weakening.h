// Correct code that passes a message, with one thing in it weakened at a time.
#pragma once

#include "bench/tools.h"
#include "formats/case_file.h"
#include "judge/judge.h"

#include <llvm/Support/Regex.h>

namespace lanediff::bench {

/// A sender writes %data and releases %flag. A receiver acquires it, as %seen, and reads.
struct Message {
  const char* name;
  /// Whether they are two blocks, or two waves of one.
  bool crossesBlocks;
  /// 1 for global memory, 3 for shared.
  unsigned dataSpace, flagSpace;
  /// `$s` is the scope, `$f` the flag.
  const char *release, *acquire, *afterwards = "";
};

inline constexpr const char* releaseStore = "store atomic i32 1, $f $s release, align 4";
inline constexpr const char* acquireLoad = "%seen = load atomic i32, $f $s acquire, align 4";
inline constexpr const char* fencedStore =
    "fence $s release\nstore atomic i32 1, $f $s monotonic, align 4";
inline constexpr const char* plainLoad = "%seen = load atomic i32, $f $s monotonic, align 4";

inline constexpr Message messages[] = {
    {"ordered accesses", true, 1, 1, releaseStore, acquireLoad},
    {"fences", true, 1, 1, fencedStore, plainLoad, "fence $s acquire"},
    {"cmpxchg", true, 1, 1, "%old = cmpxchg $f, i32 0, i32 1 $s release monotonic",
     "%pair = cmpxchg $f, i32 1, i32 2 $s acquire monotonic\n"
     "%seen = extractvalue {i32, i1} %pair, 0"},
    {"in a block", false, 1, 1, releaseStore, acquireLoad},
    {"shared flag", false, 1, 3, fencedStore, plainLoad, "fence $s acquire"},
    {"shared data", false, 3, 1, releaseStore, acquireLoad},
};

struct Weakening {
  const char *name, *pattern, *replacement;
};

inline constexpr Weakening weakenings[] = {
    {"qualifier", R"((ld|st|atom)\.(acquire|release))", R"(\1.relaxed)"},
    {"qualifier", R"((ld|st)\.(acquire|release|relaxed)\.[a-z]+)", R"(\1)"},
    {"scope", R"(\.gpu)", ".cta"},
    {"scope", R"(\.gpu)", ".cluster"},
    {"fence", R"(fence\..*)", ""},
    {"fence", R"(fence\.release)", "fence.acquire"},
    {"fence", R"(fence\.acquire)", "fence.release"},
    {"cache bit", " (sc0|sc1|glc)$", ""},
    {"scope", " sc1$", " sc0"},
    {"invalidation", "buffer_[a-z0-9_]*inv.*", ""},
    {"write-back", "buffer_wbl2.*", ""},
    {"wait", R"(vmcnt\(0\))", "vmcnt(1)"},
    {"wait", R"(lgkmcnt\(0\))", "lgkmcnt(1)"},
    {"wait", "s_waitcnt_vscnt.*", ""},
};

inline std::string replaceAll(llvm::StringRef text, llvm::StringRef from, llvm::StringRef to) {
  return llvm::join(llvm::split(text, from), to);
}

inline std::string kernelFor(const Message& message) {
  std::string text = llvm::formatv(
      R"(; LANEDIFF: {{"grid": [{0}], "block": [{1}], "args": [{{"type": "i32", "count": 256},
; LANEDIFF: {{"type": "i32", "count": 64}, {{"type": "i32", "count": 64}]}
@data = internal addrspace(3) global [64 x i32] poison
@flags = internal addrspace(3) global [64 x i32] poison
define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %data, ptr addrspace(1) %flags) {{
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %lane = and i32 %t, 63
  %wave = lshr i32 %t, 6
  %party = or i32 %block, %wave
  %slot = getelementptr i32, ptr addrspace({2}) {3}data, i32 %lane
  %flag = getelementptr i32, ptr addrspace({4}) {5}flags, i32 %lane
  %sends = icmp eq i32 %party, 0
  {6}
  br i1 %sends, label %send, label %wait
send:
  ; These let the receiver get ahead.
  %idle = getelementptr [64 x i32], ptr addrspace(1) %out, i32 1, i32 %lane
  %idler = getelementptr [64 x i32], ptr addrspace(1) %out, i32 2, i32 %lane
  %idlest = getelementptr [64 x i32], ptr addrspace(1) %out, i32 3, i32 %lane
  store i32 1, ptr addrspace(1) %idle
  store i32 2, ptr addrspace(1) %idler
  store i32 3, ptr addrspace(1) %idlest
  store i32 42, ptr addrspace({2}) %slot
  {7}
  ret void
wait:
  {8}
  %isUp = icmp ne i32 %seen, 0
  br i1 %isUp, label %receive, label %wait
receive:
  {9}
  %got = load i32, ptr addrspace({2}) %slot
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %got, ptr addrspace(1) %to
  ret void
})",
      message.crossesBlocks ? 2 : 1, message.crossesBlocks ? 64 : 128, message.dataSpace,
      message.dataSpace == 3 ? '@' : '%', message.flagSpace, message.flagSpace == 3 ? '@' : '%',
      message.flagSpace == 3 ? "br i1 %sends, label %clear, label %meet\n"
                               "clear: store i32 0, $f\nbr label %meet\n"
                               "meet: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)"
                             : "",
      message.release, message.acquire, message.afterwards);
  text = replaceAll(text, "$f", llvm::formatv("ptr addrspace({0}) %flag", message.flagSpace).str());
  return replaceAll(text, "$s",
                    message.crossesBlocks ? R"(syncscope("device"))" : R"(syncscope("block"))");
}

struct Trial {
  const Weakening& weakening;
  /// The line before and after, and the next one that is neither a wait nor a label.
  std::string sound, weakened, next;
  bool isCaught;
};

/// Throws unless the code passes as it is.
inline std::vector<Trial> weakenEach(const Message& message, const Target& target) {
  // Many weakened kernels spin for ever, and none needs a long expansion.
  Judge judge({.stepsPerStep = 8, .spareSteps = 1 << 16});
  CaseFile input = llvm::cantFail(parseCase(kernelFor(message), message.name));
  PreparedCase prepared = llvm::cantFail(judge.prepare(*input.module, *input.launch, target));
  std::string code = runLlvmTool("llc", {"-O2", "-mcpu", target.processor}, prepared.ir).value();
  if (verdictOfAssembly(judge, prepared, code) != Verdict::Pass)
    throw std::runtime_error("the code is wrong as it is:\n" + code);

  std::vector<Trial> trials;
  auto plain = [](llvm::StringRef line) { return replaceAll(line.trim(), " \t", " "); };
  llvm::SmallVector<llvm::StringRef> lines(llvm::split(code, '\n'));
  for (auto [index, line] : llvm::enumerate(lines))
    for (const Weakening& weakening : weakenings) {
      llvm::Regex pattern(weakening.pattern);
      if (!pattern.match(line)) continue;
      std::string weakened = pattern.sub(weakening.replacement, line), changed = code;
      changed.replace(line.data() - code.data(), line.size(), weakened);
      std::optional<Verdict> verdict = verdictOfAssembly(judge, prepared, changed);
      if (!verdict) continue;
      auto* next = llvm::find_if(llvm::drop_begin(lines, index + 1), [](llvm::StringRef later) {
        return later.starts_with("\t") && !later.contains("s_waitcnt");
      });
      trials.push_back(
          {weakening, plain(line), plain(weakened), plain(*next), verdict == Verdict::WrongCode});
    }
  return trials;
}

} // namespace lanediff::bench
