// lanediff gen: writes the kernels that a campaign would run.
#include "cli/parsers.h"
#include "compilers/compiler.h"
#include "formats/files.h"
#include "formats/header.h"
#include "formats/ir_reader.h"
#include "generators/generator.h"
#include "judge/prepared_case.h"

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
        {"--llvm", "BINDIR", "Use only what this folder's LLVM has",
         installation(compiler.outside)},
    };
  }

  Expected<ExitStatus> run() override {
    if (count > 1 && folder.empty()) return createStringError("--count needs --out");
    if (recipe.targets.empty()) recipe.targets = compiler.compilable(Target::defaults());
    for (const Target& target : recipe.targets)
      if (Error error = compiler.checkTarget(target)) return error;
    recipe.llvmVersion = compiler.llvmMajor();
    recipe.hasLibdevice = hasLibdevice();
    if (Error error =
            generators::profilesNamed(profileNames, recipe.targets).moveInto(recipe.profiles))
      return error;

    for (uint64_t index = first; index - first < count; ++index) {
      generators::Generated generated = generators::generate(recipe, seed, index);
      Expected<std::unique_ptr<Module>> module = moduleFor(
          *generated.module->getFunction(generated.launch.kernel), generated.targets.front());
      if (!module) return module.takeError();

      Expected<std::string> ir = compilerInput(compiler, printModule(**module));
      if (!ir) return ir.takeError();
      std::string contents = printHeader(generated.launch) + *ir;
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
  CompilerOptions compiler;
};

} // namespace

std::unique_ptr<Command> genCommand() { return std::make_unique<Gen>(); }

} // namespace lanediff::cli
