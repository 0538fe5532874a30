#include "compilers/snapshots.h"

#include "compilers/passes.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <map>

using namespace llvm;

namespace lanediff {
namespace {

constexpr StringLiteral banner = "*** IR Dump ";

} // namespace

std::vector<std::string> readableIrOptions(const Target& target) {
  if (target.backend == Backend::NVPTX) return {};
  return {"-amdgpu-ir-lower-kernel-arguments=false"};
}

Configuration printingIr(Configuration configuration) {
  // A pass on regions prints only its region. What it left shows before the next pass.
  configuration.compiler =
      configuration.compiler.with({"-print-before-all", "-print-after-all", "-print-module-scope",
                                   "-stop-before=" + translationPassOf(configuration.target)});
  return configuration;
}

std::vector<Snapshot> snapshotsIn(StringRef log) {
  static const Regex legacy(R"(^After .*\(([^ ()]+)\) \*\*\*(.*))"), modern("^After (.*) on ");
  std::vector<Snapshot> snapshots;
  Snapshot last;
  // Code generation goes through its passes once for each function.
  std::map<std::pair<StringRef, StringRef>, unsigned> runs;
  for (StringRef dump : drop_begin(split(log, banner))) {
    auto [heading, body] = dump.split('\n');
    if (SmallVector<StringRef, 3> match; legacy.match(heading, &match)) {
      if (last.isOfMiddleEnd || last.pass != match[1])
        last = {match[1].str(), false, runs[{match[1], match[2]}]++};
    } else if (modern.match(heading, &match)) {
      last = {passNameOf(match[1]), true};
    }
    // The last line is the start of the next banner's.
    size_t start = body.find("; ModuleID");
    StringRef ir = body.substr(start).rsplit('\n').first.rtrim();
    if (start == StringRef::npos || (!snapshots.empty() && snapshots.back().ir == ir)) continue;
    snapshots.push_back(last);
    snapshots.back().ir = ir;
  }
  return snapshots;
}

} // namespace lanediff
