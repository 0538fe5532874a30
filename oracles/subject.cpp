#include "oracles/subject.h"

#include "compilers/ptx_features.h"
#include "compilers/retarget.h"
#include "kernel/binding.h"
#include "kernel/ir_reader.h"
#include "oracles/comparison.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff {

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

  if (Error error = retarget(*module.getFunction(launch.kernel), target).moveInto(subject.module))
    return unsupported(std::move(error));
  if (preparation.codeObjectVersion)
    subject.module->setModuleFlag(Module::Error, "amdhsa_code_object_version",
                                  100 * *preparation.codeObjectVersion);
  if (Error error = choosePtxVersion(*subject.module, target, preparation.newestPtx)) {
    subject.module.reset();
    return unsupported(std::move(error));
  }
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
