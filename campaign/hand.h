// What a campaign's worker does with an order.
#pragma once

#include "campaign/guidance/guide.h"
#include "campaign/orders.h"
#include "oracles/ptxas_sampler.h"
#include "reports/summary.h"

#include <llvm/ADT/BitVector.h>

namespace lanediff::campaign {

/// What all workers are told once.
struct Briefing {
  reports::Settings settings;
  generators::Recipe recipe;
  JudgeOptions judge;
  /// Of a guided campaign.
  std::optional<SeedFolder> seeds;
  bool countsFeatures = false;
};

/// Remembers hashes of features in fixed space. One in a few hundred is taken for another.
class FeatureSet {
public:
  /// Whether it is new.
  bool insert(uint32_t feature);
  uint64_t size() const { return count; }

private:
  llvm::BitVector bits;
  uint64_t count = 0;
};

/// What an unguided campaign draws for that kernel.
uint64_t configurationChoice(const reports::Settings& settings, uint64_t kernel);

/// One for each of the targets, at the level and with the pipeline that `choice` stands for.
std::vector<Configuration> configurationsFor(const reports::Settings& settings,
                                             llvm::ArrayRef<Target> targets, uint64_t choice);

/// It starts no process until it is given an order.
class Hand {
public:
  explicit Hand(Briefing briefing);

  Answer carryOut(const Order& order);

private:
  llvm::Error serve(const TryKernel& order, Answer& answer);
  llvm::Error serve(const Diagnose& order, Answer& answer);
  llvm::Error serve(const Flush& order, Answer& answer);
  llvm::Error run(const generators::Generated& generated, Run& run, Answer& answer,
                  std::vector<uint32_t>& reached);
  void pass(llvm::function_ref<std::vector<PtxasSampler::Objection>()> askPtxas, Answer& answer);

  Briefing briefing;
  /// Only the second asks ptxas.
  Judge judge, strictJudge;
  std::optional<PtxasSampler> sampler;
  std::optional<Guide> guide;
  FeatureSet reported;
};

} // namespace lanediff::campaign
