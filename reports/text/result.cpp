#include "reports/text/result.h"

using namespace llvm;

namespace lanediff::reports {

std::string describe(const Result& result) {
  if (!result.failure)
    return result.comparedBits == 0 ? "it ran to its end, but there is no output bit to compare"
                                    : "";
  std::string text = describe(*result.failure);
  for (const auto& [index, read] : enumerate(result.staleReads))
    text += (index == 0 ? "; stale data: " : "; ") + describe(read);
  if (result.schedules > 0)
    text += formatv(" [the expected value is that of {0} schedules]", result.schedules);
  if (result.agreement == Agreement::BrokenRule)
    return text + " [a broken rule, which the card let pass]";
  if (!result.reruns || !result.blame) return text;
  const Reruns& reruns = *result.reruns;
  text += formatv(" [blame: {0}; the card fails {1} of {2} runs", describe(*result.blame),
                  reruns.failures, reruns.runs);
  if (reruns.unoptimized) text += formatv("; at JIT level 0: {0}", nameOf(*reruns.unoptimized));
  return text + formatv("; on the emulator: {0}]", nameOf(reruns.emulated)).str();
}

std::string describe(const Result& result, ArrayRef<std::string> argumentsByThread) {
  std::optional<ThreadId> thread = result.failure ? threadOf(*result.failure) : std::nullopt;
  if (!thread || thread->index >= argumentsByThread.size() ||
      argumentsByThread[thread->index].empty())
    return describe(result);
  return describe(result) + "; for " + argumentsByThread[thread->index];
}

StringRef describe(Blame blame) {
  constexpr std::array texts{"LLVM", "ptxas or the driver", "flaky", "a bug in lanediff's emulator",
                             "LLVM or the driver"};
  return texts[size_t(blame)];
}

} // namespace lanediff::reports
