#include "oracles/subject.h"

#include "compilers/cuda_toolkit.h"
#include "compilers/linker.h"
#include "compilers/ptx_features.h"
#include "kernel/binding.h"
#include "kernel/ir_reader.h"
#include "oracles/comparison.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff {

bool hasLibdevice() { return findLibdevice().has_value(); }

Expected<std::unique_ptr<Module>> moduleFor(const Function& kernel, const Target& target,
                                            const Preparation& preparation) {
  Expected<std::unique_ptr<Module>> module = linkAndRetarget(kernel, target, preparation.libraries);
  if (!module) return module;
  closeLinkage(**module);
  if (preparation.codeObjectVersion)
    (*module)->setModuleFlag(Module::Error, "amdhsa_code_object_version",
                             100 * *preparation.codeObjectVersion);
  if (Error error = choosePtxVersion(**module, target, preparation.newestPtx)) return error;
  return module;
}

Expected<Subject> prepare(const Module& module, const Launch& launch, const Target& target,
                          const Preparation& preparation) {
  using Ending = reference::Interpretation::Ending;
  Subject subject;
  subject.target = target;
  subject.launch = launch;
  auto unsupported = [&](Error why) {
    subject.reference.ending = Ending::Unsupported;
    subject.reference.detail = toString(std::move(why));
    return std::move(subject);
  };

  if (Error error = moduleFor(*module.getFunction(launch.kernel), target, preparation)
                        .moveInto(subject.module))
    return unsupported(std::move(error));
  subject.ir = printModule(*subject.module);
  if (Error error = bind(launch, subject.kernel()).moveInto(subject.dispatch))
    return unsupported(std::move(error));

  subject.reference =
      reference::interpret(subject.kernel(), subject.dispatch, {.maxSteps = preparation.maxSteps});
  if (subject.reference.ending == Ending::OutOfSteps)
    return createStringError(formatv("kernel '{0}' is past the step budget of {1}; if it does end, "
                                     "raise the budget with --max-steps",
                                     launch.kernel, preparation.maxSteps));
  if (subject.reference.ending == Ending::Finished)
    if (std::optional<Mismatch> mismatch =
            compareExpects(subject.reference.expectation, subject.kernel(), launch))
      return createStringError("\"expect\" disagrees with the reference: " + mismatch->message);
  return subject;
}

} // namespace lanediff
