// What the nights of a merged report say of a bug over time.
#pragma once

#include "core/summary.h"

namespace lanediff::findings {

/// Tells one campaign from another, wherever its folder lies.
std::string keyOf(const Summary& campaign);

/// The campaigns of a merged report, in time.
class History {
public:
  explicit History(llvm::ArrayRef<const Summary*> campaigns);

  /// Whether a later night has followed it: one that was given it as known, or that began at least
  /// half a day later. Campaigns that merely ran one after the other are of one night.
  bool isPast(const Summary& campaign) const { return past.contains(&campaign); }

  /// A finding, in the campaign that made it.
  struct Occurrence {
    const Summary* campaign;
    const Finding* finding;
  };

  /// Sets when the bug was seen and fixed, and leaves it new only if the last night brought it.
  void date(Finding& joined, llvm::ArrayRef<Occurrence> occurrences) const;

private:
  /// Oldest first.
  std::vector<const Summary*> campaigns;
  std::set<const Summary*> past;
};

} // namespace lanediff::findings
