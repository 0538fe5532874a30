// Turns a launch's arguments into bytes, by the kernel's parameters.
#pragma once

#include "core/execution.h"
#include "core/launch.h"

#include <llvm/IR/Function.h>
#include <llvm/Support/Error.h>

namespace lanediff {

/// A launch that does not suit its kernel.
class LaunchError : public llvm::ErrorInfo<LaunchError> {
public:
  static char ID; // NOLINT(readability-identifier-naming): LLVM looks for this name.

  LaunchError(const llvm::Twine& pointer, const llvm::Twine& cause)
      : pointer(pointer.str()), cause(cause.str()) {}

  void log(llvm::raw_ostream& out) const override { out << cause; }
  std::error_code convertToErrorCode() const override { return llvm::inconvertibleErrorCode(); }

  /// The part of the launch at fault, as a JSON pointer.
  std::string pointer;

private:
  std::string cause;
};

/// An aggregate, `byval` or `byref` parameter takes a buffer, whose contents are passed by value.
/// Without `shared`, a kernel that reaches an `extern __shared__` array gets 32 KiB for it, or what
/// its other shared variables leave of 48 KiB.
llvm::Expected<Dispatch> bind(const Launch& launch, const llvm::Function& kernel);

/// For code without IR, where only the parameters' sizes are known.
llvm::Expected<Dispatch> bind(const Launch& launch, const KernelSignature& kernel);

/// Whether it is an `extern __shared__` array, whose size the launch gives.
bool isDynamicShared(const llvm::GlobalValue& global);

/// Which of the kernels the launch is for.
llvm::Expected<size_t> chooseKernel(const Launch& launch, llvm::ArrayRef<std::string> kernels);

/// The type of what the parameter passes by value, if that is more than a number or a vector.
llvm::Type* aggregatePassedBy(const llvm::Argument& parameter);

/// The signed `value` in `width` bits, if it fits as a signed or as an unsigned number.
std::optional<llvm::APInt> fit(const llvm::APInt& value, unsigned width);

/// What a kernel's attributes demand of its block.
struct BlockBounds {
  std::optional<Dim3> required;
  uint64_t fewest = 1, most = 0;
};
BlockBounds blockBoundsOf(const llvm::Function& kernel);

/// The sizes that `nvvm.cluster_dim` fixes, in blocks.
std::optional<Dim3> clusterOf(const llvm::Function& kernel);

} // namespace lanediff
