#include "judge/prepared_case.h"

#include "compilers/cuda_toolkit.h"
#include "compilers/linker.h"
#include "compilers/ptx_features.h"
#include "compilers/runtime.h"
#include "core/binding.h"
#include "formats/ir_reader.h"
#include "oracles/comparison.h"
#include "reports/text/failure.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff {

bool hasLibdevice() { return findLibdevice().has_value(); }

Expected<std::unique_ptr<Module>> moduleFor(const Function& kernel, const Target& target,
                                            const Preparation& preparation) {
  Expected<std::unique_ptr<Module>> module = linkAndRetarget(kernel, target, preparation.libraries);
  if (!module) return module;
  closeLinkage(**module);
  if (preparation.codeObjectVersion) setCodeObjectVersion(**module, *preparation.codeObjectVersion);
  if (preparation.isForCard) declineRuntimeServices(**module);
  if (Error error = choosePtxVersion(**module, target, preparation.newestPtx)) return error;
  return module;
}

Case portableCase(const PreparedCase& prepared) {
  // ROCm has loaded it since 5.2.
  constexpr unsigned codeObjectVersion = 5;
  Case portable(*prepared.module, prepared.launch);
  declineRuntimeServices(*portable.module);
  setCodeObjectVersion(*portable.module, codeObjectVersion);
  return portable;
}

Expected<PreparedCase> prepare(const Module& module, const Launch& launch, const Target& target,
                               const Preparation& preparation) {
  PreparedCase prepared;
  prepared.target = target;
  prepared.launch = launch;
  auto unsupported = [&](Error why) {
    prepared.reference.failure = Unsupported{Unsupported::Reason::Target, toString(std::move(why))};
    return std::move(prepared);
  };

  if (constexpr unsigned firstWithClusters = 90;
      (launch.cluster || clusterOf(*module.getFunction(launch.kernel))) &&
      target.sm() < firstWithClusters)
    return unsupported(createStringError(target.processor + " has no clusters"));
  if (Error error = moduleFor(*module.getFunction(launch.kernel), target, preparation)
                        .moveInto(prepared.module))
    return unsupported(std::move(error));
  prepared.ir = printModule(*prepared.module);
  if (Error error = bind(launch, prepared.kernel()).moveInto(prepared.dispatch))
    return unsupported(std::move(error));

  prepared.reference = reference::interpret(prepared.kernel(), prepared.dispatch,
                                            {.maxSteps = preparation.maxSteps});
  if (failureAs<Hang>(prepared.reference.failure) && preparation.maxSteps != 0)
    return createStringError(formatv("kernel '{0}' is past the step budget of {1}; if it does end, "
                                     "raise the budget with --max-steps",
                                     launch.kernel, preparation.maxSteps));
  if (!prepared.reference.failure)
    if (std::optional<WrongValue> mismatch =
            compareExpects(prepared.reference.expectation, prepared.kernel(), launch))
      return createStringError("\"expect\" disagrees with the reference: " +
                               reports::describe(*mismatch));
  return prepared;
}

} // namespace lanediff
