// lanediff features: lists what is generated.
#include "cli/command.h"
#include "formats/json.h"
#include "generators/feature.h"
#include "generators/profile.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

class Features : public Command {
public:
  std::vector<Flag> flags() override {
    return {{"--json", "", "Print one JSON object per feature", &json}};
  }

  Expected<ExitStatus> run() override {
    for (const generators::Profile& profile : generators::allProfiles()) {
      std::vector<std::string> names;
      for (generators::Family family : profile.families)
        for (const generators::Feature& feature : family) names.emplace_back(feature.name);
      if (!json) outs() << profile.name << ": " << join(names, ", ") << '\n';
      for (const std::string& name : json ? names : std::vector<std::string>())
        outs() << printJson({{"kind", "feature"}, {"name", name}, {"profile", profile.name.str()}},
                            Layout::OneLine);
    }
    return ExitStatus::Success;
  }

private:
  bool json = false;
};

} // namespace

std::unique_ptr<Command> featuresCommand() { return std::make_unique<Features>(); }

} // namespace lanediff::cli
