// lanediff minimize: thins out the corpus of a guided campaign.
#include "campaign/guidance/seeds.h"
#include "cli/parsers.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

class Minimize : public Command {
public:
  std::vector<Flag> flags() override {
    return {{"DIR", "", "A guided campaign, or its --seeds", text(folder), Flag::Arity::Required}};
  }

  Expected<ExitStatus> run() override {
    if (sys::fs::exists(folder + "/seeds")) folder += "/seeds";
    Expected<campaign::SeedFolder::Minimized> result = campaign::SeedFolder(folder, 0).minimize();
    if (!result) return result.takeError();
    outs() << formatv("Kept {0} of {1} inputs, which have all {2} features.\n", result->after,
                      result->before, result->features);
    return ExitStatus::Success;
  }

private:
  std::string folder;
};

} // namespace

std::unique_ptr<Command> minimizeCommand() { return std::make_unique<Minimize>(); }

} // namespace lanediff::cli
