// lanediff gen: writes the kernels that a campaign would run, or did.
#include "campaign/settings.h"
#include "campaign/steering.h"
#include "cli/parsers.h"
#include "compilers/compiler.h"
#include "compilers/toolchain.h"
#include "findings/campaign_folder.h"
#include "formats/header.h"
#include "formats/ir_reader.h"
#include "formats/output_folder.h"
#include "generators/feature_source.h"
#include "judge/prepared_case.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

class Gen : public Command {
public:
  std::vector<Flag> flags() override {
    using enum Flag::Arity;
    return {
        {"--seed", "S", "The campaign's seed", number(seed)},
        {"--campaign", "DIR", "In place of a seed: as this campaign made them, steering included",
         text(campaignFolder)},
        {"--first", "K", "The number of the first kernel (0)", number(first)},
        {"--count", "N", "How many kernels (1)", number(count, 1)},
        {"--out", "DIR", "Write them there, not to standard output", text(path)},
        {"--profile", "P,..", "Kinds of kernel (all)", profiles(profileNames), CommaSeparated},
        {"--feature", "NAME,..", "Only these features or intrinsics", texts(features),
         CommaSeparated},
        {"--target", "T,..",
         "What they must suit; the IR is for the first that it suits (drawn from all families)",
         cli::targets(targets), CommaSeparated},
        {"--llvm", "BINDIR", "Use only what this folder's LLVM has", installation(compiler)},
    };
  }

  Expected<ExitStatus> run() override {
    if (count > 1 && path.empty()) return createStringError("--count needs --out");
    if (seed.has_value() != campaignFolder.empty())
      return createStringError(seed ? "--campaign has its own --seed" : "--seed is required");
    Expected<Settings> settings = seed ? settingsOfFlags() : settingsOfCampaign();
    if (!settings) return settings.takeError();
    Expected<generators::Recipe> recipe = campaign::recipeFor(*settings, campaignFolder);
    if (!recipe) return recipe.takeError();

    std::optional<OutputFolder> folder;
    // Kernels may join other files, as long as they replace none.
    auto admit = [](const auto& /*names*/) { return std::optional(std::vector<std::string>()); };
    if (!path.empty())
      if (Error error =
              OutputFolder::claim(path, OutputFolder::Kind::Kernels, admit).moveInto(folder))
        return error;

    generators::FeatureSource source(*recipe, settings->seed);
    for (uint64_t index = first; index - first < count; ++index) {
      Expected<std::string> contents = textOf(source, index);
      if (!contents) return contents.takeError();
      if (!folder)
        outs() << *contents;
      else if (Error error = folder->write(formatv("kernel-{0:d6}.ll", index), *contents,
                                           OutputFolder::IfUsers::Refuse))
        return error;
    }
    return ExitStatus::Success;
  }

private:
  Expected<Settings> settingsOfFlags() {
    std::vector<Target> pool;
    if (targets.empty()) pool = compilableBy(compiler, Target::pool());
    for (const Target& target : targets)
      if (Error error = checkTarget(compiler, target)) return error;
    return Settings{.seed = *seed,
                    .profiles = profileNames,
                    .targets = targets.empty() ? pool : targets,
                    .llvm = compiler.version,
                    .libdevice = hasLibdevice(),
                    .pool = pool,
                    .features = features};
  }

  /// Here --target only chooses which of its targets the IR is for.
  Expected<Settings> settingsOfCampaign() {
    if (!profileNames.empty() || !features.empty())
      return createStringError("--campaign has its own --profile and --feature");
    Expected<Summary> summary = findings::readSummary(campaignFolder + "/summary.json");
    if (!summary) return summary.takeError();
    if (summary->settings.guided || summary->settings.isOfFiles || !summary->parts.empty())
      return createStringError(campaignFolder + ": only an unguided campaign's kernels can be made "
                                                "again; this one keeps its findings' original.ll");
    if (summary->settings.triage)
      if (Error error = campaign::SteeringLog::read(campaignFolder).moveInto(steering))
        return error;
    return summary->settings;
  }

  Expected<std::string> textOf(CaseSource& source, uint64_t index) const {
    const Damping none, *damping = steering ? steering->dampingAt(index) : &none;
    if (!damping)
      return createStringError(
          formatv("{0}: it has no record of how kernel {1} was steered", campaignFolder, index));
    SourcedCase kernel = cantFail(source.produce(index, *damping));
    auto wanted = std::ranges::find_first_of(kernel.targets, targets);
    Expected<std::unique_ptr<Module>> module = moduleFor(
        kernel.kernel(), wanted == kernel.targets.end() ? kernel.targets.front() : *wanted);
    if (!module) return module.takeError();
    Expected<std::string> ir = compilerInput(compiler, printModule(**module));
    if (!ir) return ir;
    return printHeader(kernel.launch) + *ir;
  }

  std::optional<uint64_t> seed;
  uint64_t first = 0, count = 1;
  std::string path, campaignFolder;
  std::vector<std::string> profileNames, features;
  std::vector<Target> targets;
  Toolchain compiler;
  std::optional<campaign::SteeringLog> steering;
};

} // namespace

std::unique_ptr<Command> genCommand() { return std::make_unique<Gen>(); }

} // namespace lanediff::cli
