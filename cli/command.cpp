#include "cli/command.h"

#include <llvm/Support/WithColor.h>

using namespace llvm;

namespace lanediff::cli {

ExitStatus statusOf(Verdict verdict) {
  if (verdict == Verdict::Pass) return ExitStatus::Success;
  return isFinding(verdict) ? ExitStatus::Finding : ExitStatus::Unjudged;
}

ExitStatus worseOf(ExitStatus one, ExitStatus other) {
  for (ExitStatus status : {ExitStatus::BadInput, ExitStatus::Finding, ExitStatus::Unjudged})
    if (one == status || other == status) return status;
  return ExitStatus::Success;
}

ExitStatus complain(Error error) {
  outs().flush();
  WithColor::error(errs(), "lanediff") << toString(std::move(error)) << '\n';
  return ExitStatus::BadInput;
}

} // namespace lanediff::cli
