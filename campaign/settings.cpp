#include "campaign/settings.h"

#include "campaign/originals.h"
#include "compilers/variations.h"
#include "formats/summary_json.h"
#include "generators/narrowing.h"

#include <nlohmann/json.hpp>

#include <random>

using namespace llvm;

namespace lanediff::campaign {
namespace {

Settings overlay(Settings settings, const Request& request) {
  settings.seed = request.seed.value_or(settings.seed);
  if (!request.profiles.empty()) settings.profiles = request.profiles;
  if (!request.targets.empty()) {
    settings.targets = request.targets;
    settings.pool.clear();
  }
  if (!request.opts.empty()) settings.opts = request.opts;
  if (!request.passes.empty()) settings.passes = request.passes;
  if (!request.features.empty()) settings.features = request.features;
  if (!request.originals.empty()) settings.originals = hashOf(request.originals);
  settings.shard = request.shard.value_or(settings.shard);
  settings.triage &= !request.noTriage;
  settings.guided |= request.guided;
  settings.isOfFiles = request.isOfFiles;
  settings.llvm = request.compiler.version;
  settings.baseline = request.baseline ? request.baseline->version : "";
  settings.mllvm = request.compiler.options;
  settings.libdevice = request.libdevice;
  return settings;
}

} // namespace

Settings withDefaults(const Request& request, std::vector<Target> targets,
                      std::vector<Target> pool) {
  using enum CodeGenOptLevel;
  erase_if(pool, [&](const Target& target) { return is_contained(targets, target); });
  targets.insert(targets.begin(), pool.begin(), pool.end());
  auto isLinkedMajor = [](const Toolchain& compiler) {
    return compiler.major() == LLVM_VERSION_MAJOR;
  };
  bool varies = request.passes.empty() && request.compiler.options.empty() &&
                isLinkedMajor(request.compiler) &&
                isLinkedMajor(request.baseline.value_or(Toolchain{}));
  return overlay({.seed = std::random_device()(),
                  .targets = std::move(targets),
                  .opts = {None, Less, Default, Aggressive},
                  .passes = {noPasses.str(), "default<O2>"},
                  .pool = std::move(pool),
                  .varies = varies},
                 request);
}

Error checkAgreement(const Request& request, const Settings& stored) {
  if (request.isOfFiles != stored.isOfFiles)
    return createStringError(stored.isOfFiles
                                 ? "it holds the triage of files; use another --out"
                                 : "it holds a campaign of generated kernels; use another --out");
  if (request.isOfFiles && request.seed != stored.seed)
    return createStringError(
        "it holds the triage of other files, or with other flags; use another --out");
  if (overlay(stored, request).originals != stored.originals)
    return createStringError(
        "it holds a campaign that was not made --from these kernels; use another --out");
  nlohmann::json before = toJson(stored), after = toJson(overlay(stored, request));
  before.emplace("baseline", nullptr);
  before.emplace("features", nullptr);
  before.erase("pool");
  for (const auto& entry : before.items())
    if (entry.value() != after[entry.key()])
      return createStringError("it holds a campaign with " + entry.key() + " " +
                               entry.value().dump() + ", not " + after[entry.key()].dump() +
                               "; continue it as it was started, or use another --out");
  return Error::success();
}

Expected<generators::Recipe> recipeFor(const Settings& settings, StringRef folder) {
  generators::Recipe recipe{.targets = settings.targets,
                            .llvmVersion = Toolchain{.version = settings.llvm}.major(),
                            .hasLibdevice = settings.libdevice,
                            .pool = settings.pool};
  if (!settings.baseline.empty())
    recipe.llvmVersion =
        std::min(recipe.llvmVersion, Toolchain{.version = settings.baseline}.major());
  if (Error error =
          generators::profilesNamed(settings.profiles, settings.targets).moveInto(recipe.profiles))
    return error;
  if (Error error = generators::narrow(recipe, settings.features)) return error;
  if (settings.originals)
    if (Error error = readOriginals(folder, *settings.originals).moveInto(recipe.originals))
      return error;
  return recipe;
}

std::vector<Configuration> configurationsFor(const Settings& settings, const Toolchain& compiler,
                                             const SourcedCase& kernel, uint64_t index) {
  uint64_t choice = kernel.configurationChoice;
  CodeGenOptLevel opt = settings.opts[choice % settings.opts.size()];
  const std::string& passes =
      settings.passes[choice / settings.opts.size() % settings.passes.size()];
  std::vector<Configuration> configurations;
  configurations.reserve(kernel.targets.size());
  for (const Target& target : kernel.targets)
    configurations.push_back({target, opt, passes, compiler});
  // Each option needs a process of its own, so it stays for some kernels.
  constexpr uint64_t kernelsInTurn = 32;
  uint64_t turn = settings.seed + index / kernelsInTurn;
  for (Configuration& configuration : configurations)
    if (settings.varies) configuration = varied(std::move(configuration), choice, turn);
  return configurations;
}

} // namespace lanediff::campaign
