#include "compilers/toolchain.h"

using namespace llvm;

namespace lanediff {
namespace {

/// By folder. Asking one takes three runs of its llc.
std::map<std::string, Installation>& installations() {
  static std::map<std::string, Installation> known;
  return known;
}

} // namespace

Expected<Toolchain> toolchainAt(StringRef bindir) {
  Expected<Installation> llvm = Installation::at(bindir);
  if (!llvm) return llvm.takeError();
  installations()[llvm->bindir] = *llvm;
  return Toolchain{llvm->bindir, llvm->version};
}

std::vector<Toolchain> toolchainsBesides(const Toolchain& tested) {
  static const std::vector<Installation> installed = Installation::findAll();
  std::vector<Toolchain> others;
  std::set<std::string> versions{tested.version};
  if (versions.insert(LLVM_VERSION_STRING).second) others.push_back({.options = tested.options});
  for (const Installation& llvm : installed)
    if (versions.insert(llvm.version).second) {
      installations().emplace(llvm.bindir, llvm);
      others.push_back({llvm.bindir, llvm.version, tested.options});
    }
  return others;
}

const Installation* installationOf(const Toolchain& compiler) {
  return compiler.isLinked() ? nullptr : &installations().at(compiler.bindir);
}

Error checkTarget(const Toolchain& compiler, const Target& target) {
  return compiler.isLinked() ? Error::success() : installationOf(compiler)->checkTarget(target);
}

std::vector<Target> compilableBy(const Toolchain& compiler, std::vector<Target> candidates) {
  auto isMissing = [&](const Target& target) { return !hasTarget(compiler, target); };
  if (!all_of(candidates, isMissing)) erase_if(candidates, isMissing);
  return candidates;
}

} // namespace lanediff
