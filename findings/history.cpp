#include "findings/history.h"

#include "formats/summary_json.h"

#include <llvm/Support/Chrono.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/xxhash.h>
#include <nlohmann/json.hpp>

using namespace llvm;

namespace lanediff::findings {
namespace {

Sighting sightingIn(const Summary& campaign) {
  return {campaign.started ? formatv("{0:%Y-%m-%d}", sys::TimePoint<>(*campaign.started)).str()
                           : "",
          campaign.settings.llvm};
}

bool follows(const Summary& later, const Summary& earlier) {
  using namespace std::chrono_literals;
  return &later != &earlier &&
         (later.knownCampaigns.contains(keyOf(earlier)) ||
          (later.started && earlier.started && *later.started - *earlier.started >= 12h));
}

} // namespace

std::string keyOf(const Summary& campaign) {
  // Nightly builds of LLVM share their version, and may be given one seed.
  std::string day = campaign.started ? utostr(*campaign.started / std::chrono::days(1)) : "";
  return formatv("{0:x-16}", xxh3_64bits(toJson(campaign.settings).dump() + day));
}

History::History(ArrayRef<const Summary*> all) : campaigns(all) {
  for (const Summary* campaign : all)
    if (any_of(all, [&](const Summary* other) { return follows(*other, *campaign); }))
      past.insert(campaign);
  // Campaigns that were each given the other leave no last night, and so none is past.
  if (past.size() == all.size()) past.clear();
  std::ranges::sort(campaigns, {}, [&](const Summary* campaign) {
    return std::tuple(!isPast(*campaign), campaign->started, campaign->knownCampaigns.size(),
                      keyOf(*campaign));
  });
}

void History::date(Finding& joined, ArrayRef<Occurrence> occurrences) const {
  joined.firstSeen = joined.lastSeen = joined.fixed = std::nullopt;
  // Of its latest spell, which a fix ends.
  bool isKnown = false;
  for (const Summary* campaign : campaigns) {
    bool isSeen = false, passes = false;
    for (const Occurrence& occurrence : occurrences)
      if (auto retrial = campaign->retried.find(occurrence.finding->id);
          retrial != campaign->retried.end()) {
        isSeen |= joined.firstSeen && isFinding(retrial->second);
        passes |= retrial->second == Verdict::Pass;
      }
    if (passes && !isSeen && joined.firstSeen && !joined.fixed)
      joined.fixed = sightingIn(*campaign);
    bool isFoundAsKnown = false;
    for (const Occurrence& occurrence : occurrences)
      if (occurrence.campaign == campaign) {
        isSeen = true;
        isFoundAsKnown |= occurrence.finding->known;
      }
    if (!isSeen) continue;
    isKnown = (isKnown && !joined.fixed) || isFoundAsKnown || isPast(*campaign);
    joined.fixed.reset();
    joined.lastSeen = sightingIn(*campaign);
    if (!joined.firstSeen) joined.firstSeen = joined.lastSeen;
  }
  joined.known = isKnown;
  if (isKnown) joined.similar.clear();
  if (!isKnown || joined.knownAs == joined.id) joined.knownAs.reset();
}

} // namespace lanediff::findings
