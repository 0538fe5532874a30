// The kernels that probe one function of a shim.
#pragma once

#include "generators/case_source.h"
#include "generators/wrappers/probes.h"

namespace lanediff::wrappers {

/// Case I is probe I, in NVVM. It calls `callee`, which it only declares, with the function's type.
class ProbeSource : public CaseSource {
public:
  ProbeSource(llvm::ArrayRef<Probe> probes, const llvm::Function& function, std::string callee)
      : probes(probes), function(function), callee(std::move(callee)) {}

  llvm::Expected<SourcedCase> produce(uint64_t index, const Damping& damping = {}) override;

private:
  llvm::ArrayRef<Probe> probes;
  const llvm::Function& function;
  std::string callee;
};

} // namespace lanediff::wrappers
