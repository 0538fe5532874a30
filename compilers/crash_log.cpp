#include "compilers/crash_log.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff {

std::string summarizeCrash(const process::Death& death) {
  std::string cause;
  StringRef pass;
  for (StringRef line : split(death.log, '\n')) {
    for (StringRef marker : {"Assertion `", "LLVM ERROR: ", "UNREACHABLE executed", "error: "})
      if (size_t at = line.find(marker); cause.empty() && at != StringRef::npos)
        cause = line.substr(at).rtrim();
    // The innermost pass is listed last. The two pass managers quote differently.
    if (StringRef rest = line.split("Running pass ").second; !rest.empty())
      pass = rest.drop_front().split(rest.front()).first;
  }
  if (cause.empty()) cause = death.describe();
  return pass.empty() ? cause : cause + " (in pass '" + pass.str() + "')";
}

} // namespace lanediff
