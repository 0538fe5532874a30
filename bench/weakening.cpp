// Which weakenings of correct message passing are caught by running it.
#include "bench/weakening.h"

using namespace llvm;
using namespace lanediff;

int main() try {
  for (const char* name : {"sm_90", "gfx942", "gfx1100"}) {
    std::map<StringRef, std::pair<unsigned, unsigned>> counts;
    outs() << name << '\n';
    for (const bench::Message& message : bench::messages)
      for (const bench::Trial& trial : weakenEach(message, cantFail(Target::parse(name)))) {
        counts[trial.weakening.name].first += trial.isCaught;
        ++counts[trial.weakening.name].second;
        if (!trial.isCaught)
          outs() << formatv("  {0}: passes with `{1}` for `{2}`, before `{3}`\n", message.name,
                            trial.weakened, trial.sound, trial.next);
      }
    for (const auto& [kind, count] : counts)
      outs() << formatv("  {0}: {1} of {2} caught\n", kind, count.first, count.second);
  }
} catch (const std::exception& error) {
  errs() << "weakening: " << error.what() << '\n';
  return 2;
}
