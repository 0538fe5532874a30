// What a campaign has to say of itself.
#pragma once

#include "core/summary.h"

namespace lanediff::reports {

/// A way in which a campaign did not do its work.
struct Shortfall {
  /// In a few words that stay the same from night to night.
  std::string name;
  std::string detail;
};

std::vector<Shortfall> shortfallsOf(const Summary& summary);

/// The heading under which runs that were not judged are counted together.
std::string reasonFor(const Failure& failure);

} // namespace lanediff::reports
