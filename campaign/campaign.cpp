#include "campaign/campaign.h"

#include "campaign/coordinator.h"
#include "campaign/guidance/guided_source.h"
#include "campaign/guidance/mutant_source.h"
#include "campaign/originals.h"
#include "executors/code_features.h"
#include "formats/summary_json.h"
#include "generators/feature_source.h"
#include "process/cpu_time.h"
#include "process/interrupts.h"

#include <llvm/Support/xxhash.h>

#include <filesystem>

using namespace llvm;

namespace lanediff::campaign {
namespace {

Expected<Summary> startOrContinue(const Options& options) {
  Expected<std::optional<Summary>> stored = findings::readCampaign(options.folder);
  if (!stored) return stored.takeError();
  if (!*stored)
    return Summary{.settings =
                       withDefaults(options.request, options.defaultTargets, options.defaultPool),
                   .started = std::chrono::seconds(std::time(nullptr))};
  if (!(*stored)->parts.empty())
    return createStringError(options.folder + ": it holds a merged report, not a campaign");
  if (Error error = checkAgreement(options.request, (*stored)->settings))
    return createFileError(options.folder, std::move(error));
  return std::move(**stored);
}

/// The known cases that are for one of the campaign's targets.
std::vector<MutantSource::Parent> parentsIn(const findings::Known& known,
                                            const Settings& settings) {
  std::vector<MutantSource::Parent> parents;
  for (const findings::KnownCase& one : known.cases)
    if (!one.runsAway && is_contained(settings.targets, one.configuration.target))
      parents.push_back({one.text, {one.configuration.target}});
  return parents;
}

Expected<WorkerConfig> workerConfigFor(const Options& options, const Settings& settings,
                                       const findings::Known& known) {
  if (!options.request.originals.empty())
    if (Error error = writeOriginals(options.folder, options.request.originals)) return error;
  Expected<generators::Recipe> recipe = recipeFor(settings, options.folder);
  if (!recipe) return recipe.takeError();
  WorkerConfig config{
      settings, options.request.compiler, options.judge, {}, options.countsFeatures};
  if (!settings.guided) {
    config.makeSource = [recipe = *recipe, seed = settings.seed] {
      return std::make_unique<generators::FeatureSource>(recipe, seed);
    };
    return config;
  }

  Settings lasting = settings;
  lasting.seed = 0;
  lasting.shard = {};
  SeedFolder seeds(
      options.seeds.empty() ? options.folder + "/seeds" : options.seeds,
      uint32_t(xxh3_64bits(
          formatv("{0} {1} {2}", LANEDIFF_VERSION, featureScheme, toJson(lasting).dump()).str())));
  if (Error error = seeds.claim()) return error;
  config.makeSource = [recipe = *recipe, seeds, settings,
                       parents = parentsIn(known, settings)]() -> std::unique_ptr<CaseSource> {
    auto guided = std::make_unique<GuidedSource>(
        recipe, settings.opts.size() * settings.passes.size(), seeds, settings.seed);
    // Mutants would stray from what the campaign is aimed at.
    if (settings.originals || !settings.features.empty()) return guided;
    return std::make_unique<MutantSource>(std::move(guided), recipe.llvmVersion, parents,
                                          settings.seed);
  };
  return config;
}

/// A campaign that continues keeps the folders that it was given last.
Expected<findings::Known> readKnown(const Options& options, Summary& summary) {
  if (!options.known.empty()) summary.known.clear();
  for (const std::string& folder : options.known)
    summary.known.push_back(std::filesystem::absolute(folder));
  Expected<findings::Known> known = findings::readKnown(summary.known, summary.settings);
  if (known || !options.known.empty()) return known;
  return createStringError(toString(known.takeError()) +
                           "; the campaign was given that as --known, so give --known anew");
}

} // namespace

Expected<Summary> run(const Options& options, const Observer& observer) {
  process::catchInterrupts();
  // A script that ends in `exec` leaves us its children's time, such as that of a whole build.
  process::Seconds inherited = process::totalCpuTime() - process::ownCpuTime();
  Expected<findings::CampaignFolder> folder = findings::CampaignFolder::open(options.folder);
  if (!folder) return folder.takeError();
  Expected<Summary> summary = startOrContinue(options);
  if (!summary) return summary;
  if (Error error = options.checkTargets(summary->settings.targets)) return error;
  Expected<findings::Known> known = readKnown(options, *summary);
  if (!known) return known.takeError();
  Expected<WorkerConfig> config = workerConfigFor(options, summary->settings, *known);
  if (!config) return config.takeError();
  Expected<SteeringLog> steering = SteeringLog::read(options.folder);
  if (!steering) return steering.takeError();

  summary->breakdown.reset();
  Coordinator coordinator(options, observer, *folder, *summary, std::move(*steering));
  // After an error the summary may hold half a kernel, so the last saved one stands.
  if (Error error = coordinator.run(std::move(*config), std::move(*known))) return error;
  if (Error error = coordinator.finish(process::totalCpuTime() - inherited)) return error;
  return summary;
}

} // namespace lanediff::campaign
