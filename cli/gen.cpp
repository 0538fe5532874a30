// lanediff gen: writes the kernels that a campaign would run.
#include "cli/parsers.h"
#include "compilers/ptx_features.h"
#include "compilers/retarget.h"
#include "generators/generator.h"
#include "kernel/files.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

class Gen : public Command {
public:
  std::vector<Flag> flags() override {
    using enum Flag::Arity;
    return {
        {"--seed", "S", "The campaign's seed", number(seed), Required},
        {"--first", "K", "The number of the first kernel (0)", number(first)},
        {"--count", "N", "How many kernels (1)", number(count, 1)},
        {"--out", "DIR", "Write them there, not to standard output", text(folder)},
        {"--profile", "P,..", "Kinds of kernel (all)", profiles(profileNames), CommaSeparated},
        {"--target", "T,..",
         "What they must suit; the IR is for the first that it suits (sm_90,gfx942)",
         targets(recipe.targets), CommaSeparated},
    };
  }

  Expected<ExitStatus> run() override {
    if (count > 1 && folder.empty()) return createStringError("--count needs --out");
    if (recipe.targets.empty()) recipe.targets = Target::defaults();
    if (Error error =
            generators::profilesNamed(profileNames, recipe.targets).moveInto(recipe.profiles))
      return error;

    for (uint64_t index = first; index - first < count; ++index) {
      generators::Generated generated = generators::generate(recipe, seed, index);
      Expected<std::unique_ptr<Module>> module = retarget(
          *generated.module->getFunction(generated.launch->kernel), generated.targets.front());
      if (!module) return module.takeError();
      if (Error error = choosePtxVersion(**module, recipe.targets.front())) return error;
      std::string contents = printCase(**module, *generated.launch);
      if (folder.empty())
        outs() << contents;
      else if (Error error = writeFile(formatv("{0}/kernel-{1:d6}.ll", folder, index), contents))
        return error;
    }
    return ExitStatus::Success;
  }

private:
  uint64_t seed = 0, first = 0, count = 1;
  std::string folder;
  std::vector<std::string> profileNames;
  generators::Recipe recipe;
};

} // namespace

std::unique_ptr<Command> genCommand() { return std::make_unique<Gen>(); }

} // namespace lanediff::cli
