#include "compilers/crash_log.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff {
namespace {

/// A dump of the whole function may come before the complaint and the backtrace.
std::string shorten(StringRef log) {
  constexpr size_t head = 8 << 10, tail = 56 << 10;
  if (log.size() <= head + tail) return log.str();
  return (log.take_front(head) + "\n[...]\n" + log.take_back(tail)).str();
}

} // namespace

std::string summarizeCrash(const process::Death& death) {
  std::string cause;
  StringRef pass;
  for (StringRef line : split(death.log, '\n')) {
    for (StringRef marker : {"Assertion `", "Assertion failed", "Bad machine code: ",
                             "LLVM ERROR: ", "UNREACHABLE executed", "error: "})
      if (size_t at = line.find(marker); cause.empty() && at != StringRef::npos)
        cause = line.substr(at).rtrim("* \r");
    // The innermost pass is listed last. The two pass managers quote differently.
    if (StringRef rest = line.split("Running pass ").second; !rest.empty())
      pass = rest.drop_front().split(rest.front()).first;
  }
  if (cause.empty()) cause = death.describe();
  // The IR verifier's complaint comes first; its fatal error is the same for all of them.
  if (StringRef(cause).starts_with("LLVM ERROR: Broken "))
    cause = StringRef(cause).split(", ").first.str() + ": " +
            StringRef(death.log).split('\n').first.str();
  return pass.empty() ? cause : cause + " (in pass '" + pass.str() + "')";
}

std::vector<std::string> extractOptionalPasses(std::string& log) {
  std::vector<std::string> passes;
  SmallVector<StringRef> others;
  for (StringRef line : split(log, '\n')) {
    if (line.starts_with("BISECT: "))
      passes.emplace_back(line.split(") ").second.rsplit(" on ").first);
    else
      others.push_back(line);
  }
  log = join(others, "\n");
  return passes;
}

Compilation compilationAfter(process::Death death, process::Seconds timeLimit) {
  using Ending = Compilation::Ending;
  using Cause = process::Death::Cause;
  std::vector<std::string> passes = extractOptionalPasses(death.log);
  Compilation result;
  if (death.cause == Cause::Deadline)
    result = {Ending::Timeout, formatv("not finished after {0} CPU seconds", timeLimit.count())};
  else if (death.cause == Cause::Killed)
    result = {Ending::Unsupported, "the compiler was killed from outside, again and again"};
  else
    result = {Ending::Crash, summarizeCrash(death), shorten(death.log)};
  result.optionalPasses = std::move(passes);
  return result;
}

Compilation failedCompilation(Compilation::Ending ending, const std::string& log) {
  return {.ending = ending, .detail = StringRef(log).split('\n').first.str(), .log = log};
}

} // namespace lanediff
