#include "generators/wrappers/probe_source.h"

using namespace llvm;

namespace lanediff::wrappers {

Expected<SourcedCase> ProbeSource::produce(uint64_t index, const Damping& /*damping*/) {
  const Probe& probe = probes[index];
  Module module("probe", function.getContext());
  module.setTargetTriple(tripleOf(Backend::NVPTX));
  module.setDataLayout(module.getTargetTriple().computeDataLayout());
  Function* declared =
      Function::Create(function.getFunctionType(), GlobalValue::ExternalLinkage, callee, module);
  Harness harness(module, "probe", probe.block, probe.grid);
  probe.emit(harness, declared);
  harness.finish();
  SourcedCase result{{module, harness.launch()}};
  for (unsigned row = 0; row < harness.rows; ++row)
    result.argumentsByThread.push_back(harness.inputsOf(row));
  return result;
}

} // namespace lanediff::wrappers
