// The table of NVVM intrinsics and libdevice functions that have a counterpart on AMDGPU.
#pragma once

#include <llvm/IR/IRBuilder.h>
#include <llvm/Support/Regex.h>

namespace lanediff::retargeting {

/// A call that is to be replaced, and a builder that inserts before it.
class Site : public llvm::IRBuilder<> {
public:
  Site(llvm::CallInst& call, unsigned waveSize)
      : IRBuilder(&call), call(call), waveSize(waveSize) {}

  llvm::Value* arg(unsigned index) const { return call.getArgOperand(index); }
  llvm::Type* type() const { return call.getType(); }
  /// The dotted parts of the callee's name, counted from the one after `llvm.nvvm`.
  llvm::StringRef part(unsigned index) const;
  bool has(llvm::StringRef part) const;
  llvm::Value* fence(llvm::AtomicOrdering ordering, llvm::StringRef scope) {
    return CreateFence(ordering, Context.getOrInsertSyncScopeID(scope));
  }

  llvm::CallInst& call;
  const unsigned waveSize;
};

/// Emits the replacement and returns its value, or returns null, having emitted nothing.
using Lowering = std::function<llvm::Value*(Site&)>;

class Lowerings {
public:
  /// `pattern` matches a whole name, less any `llvm.nvvm.`.
  void add(const llvm::Twine& pattern, Lowering lowering) {
    entries.emplace_back(llvm::Regex(("^(" + pattern + ")$").str()), std::move(lowering));
  }
  const Lowering* find(llvm::StringRef name) const;

private:
  std::vector<std::pair<llvm::Regex, Lowering>> entries;
};

void addLaunchLowerings(Lowerings& table);
void addWarpLowerings(Lowerings& table);
void addMathLowerings(Lowerings& table);
void addRoundingLowerings(Lowerings& table);
void addRuntimeLowerings(Lowerings& table);
void addAsyncLowerings(Lowerings& table);

/// Subnormals become zeros if the call's name has `.ftz`.
llvm::Value* flushed(Site& site, llvm::Value* value);

} // namespace lanediff::retargeting
