// Makes one report of several campaigns: the shards of one, or the nights of many.
#pragma once

#include "core/summary.h"

namespace lanediff::findings {

struct Merged {
  Summary summary;
  /// What is missing, and why.
  std::vector<std::string> warnings;
  /// Whether an input held no campaign.
  bool lacksInput = false;
};

/// An input is a campaign, an earlier merged report, or a folder of those. The result does not
/// depend on their order, and a campaign that is given twice counts once. If the only input is
/// `output` itself, its pages are written anew.
llvm::Expected<Merged> merge(llvm::ArrayRef<std::string> inputs, const std::string& output);

} // namespace lanediff::findings
