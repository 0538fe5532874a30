#include "findings/totals.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

template <class Key> void add(std::map<Key, uint64_t>& total, const std::map<Key, uint64_t>& part) {
  for (const auto& [key, count] : part) total[key] += count;
}

void add(std::map<std::string, Unjudged>& total, const std::map<std::string, Unjudged>& part) {
  for (const auto& [reason, runs] : part)
    if (auto [entry, isNew] = total.emplace(reason, runs); !isNew)
      entry->second.count += runs.count;
}

std::vector<std::string> missingShardsOf(ArrayRef<const Summary*> campaigns) {
  // Shards that were given no common seed belong together unless their numbers repeat.
  std::map<uint64_t, std::multiset<uint64_t>> byCount;
  for (const Summary* campaign : campaigns)
    byCount[campaign->settings.shard.count].insert(campaign->settings.shard.index);
  std::map<std::pair<uint64_t, std::optional<uint64_t>>, std::set<uint64_t>> present;
  for (const Summary* campaign : campaigns) {
    const Settings& settings = campaign->settings;
    const std::multiset<uint64_t>& indices = byCount[settings.shard.count];
    bool repeats = std::ranges::adjacent_find(indices) != indices.end();
    present[{settings.shard.count, repeats ? std::optional(settings.seed) : std::nullopt}].insert(
        settings.shard.index);
  }

  std::vector<std::string> missing;
  for (const auto& [group, indices] : present)
    for (uint64_t index = 0; index < group.first; ++index)
      if (!indices.contains(index))
        missing.push_back(formatv("{0}/{1}{2}", index, group.first,
                                  group.second ? " of seed " + utostr(*group.second) : ""));
  return missing;
}

} // namespace

Summary totalOf(ArrayRef<const Summary*> campaigns) {
  Summary total{.settings = campaigns.front()->settings,
                .missingShards = missingShardsOf(campaigns)};
  total.settings.shard = {};
  std::set<std::string> versions, baselines;
  for (const Summary* part : campaigns) {
    versions.insert(part->settings.llvm);
    if (part->started)
      total.started = std::min(*part->started, total.started.value_or(*part->started));
    if (!part->settings.baseline.empty()) baselines.insert(part->settings.baseline);
    total.kernels += part->kernels;
    total.oldFailures += part->oldFailures;
    total.writtenBits += part->writtenBits;
    total.comparedBits += part->comparedBits;
    total.totalCpu += part->totalCpu;
    total.costs += part->costs;
    total.codeFeatures = std::max(total.codeFeatures, part->codeFeatures);
    append_range(total.ownFaults, part->ownFaults);
    for (const auto& [target, runs] : part->targets) {
      total.targets[target].judged += runs.judged;
      total.targets[target].unjudged += runs.unjudged;
    }
    add(total.verdicts, part->verdicts);
    add(total.devices, part->devices);
    add(total.crossCheck, part->crossCheck);
    add(total.unsupported, part->unsupported);
    add(total.undefined, part->undefined);
    for (const auto& [operation, types] : part->exercised) add(total.exercised[operation], types);
    for (const auto& [target, opcodes] : part->opcodes)
      total.opcodes[target].insert(opcodes.begin(), opcodes.end());
  }
  total.settings.llvm = join(versions, ", ");
  total.settings.baseline = join(baselines, ", ");
  return total;
}

std::vector<Milestone> timelineOf(ArrayRef<const Summary*> campaigns, const Summary& total) {
  constexpr unsigned steps = 100;
  double end = 0;
  for (const Summary* part : campaigns)
    if (!part->timeline.empty()) end = std::max(end, part->timeline.back().seconds);

  // A campaign lists its findings in the order that it made them. Which opcodes it had when is not
  // kept, so the most that any one had stands for their union until the end.
  std::vector<Milestone> timeline;
  for (unsigned step = 1; step <= steps; ++step) timeline.push_back({end * step / steps});
  std::vector<size_t> firstStep(total.findings.size(), steps - 1);
  for (const Summary* part : campaigns) {
    size_t counted = 0;
    for (auto [step, point] : enumerate(timeline)) {
      auto after = std::ranges::upper_bound(part->timeline, point.seconds, {}, &Milestone::seconds);
      if (after == part->timeline.begin()) continue;
      point.kernels += after[-1].kernels;
      point.cpu += after[-1].cpu;
      point.triage += after[-1].triage;
      point.opcodes = std::max(point.opcodes, after[-1].opcodes);
      for (; counted < std::min<uint64_t>(after[-1].findings, part->findings.size()); ++counted)
        for (auto [joined, first] : zip(total.findings, firstStep))
          if (const Finding& finding = part->findings[counted];
              finding.id == joined.id || isSameBug(finding.identities, joined.identities))
            first = std::min(first, step);
    }
  }
  for (auto [step, point] : enumerate(timeline))
    point.findings = count_if(firstStep, [&](size_t first) { return first <= step; });
  timeline.back().opcodes = total.distinctOpcodes();
  return timeline;
}

} // namespace lanediff::findings
