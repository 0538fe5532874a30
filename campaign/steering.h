// Learns which of the generator's features run into known bugs, or find few for their CPU time, and
// has them used less.
#pragma once

#include "core/summary.h"
#include "generators/case_source.h"

namespace lanediff::campaign {

using FeatureRecords = std::map<std::string, FeatureRecord>;

/// A kernel made of these features was tried, and took so long.
void countUses(FeatureRecords& records, llvm::ArrayRef<std::string> features,
               std::chrono::duration<double> time);

/// A kernel made of these features showed a new bug.
void credit(FeatureRecords& records, llvm::ArrayRef<std::string> features);

/// A kernel made of these features repeated a bug. Each takes a share of the blame that follows
/// its record so far, so over many kernels the blame gathers on the one that they have in common.
void blame(FeatureRecords& records, llvm::ArrayRef<std::string> features);

/// Never zero: a feature with one bug may have another.
Damping dampingFor(const FeatureRecords& records);

/// The damping that each kernel of a campaign was made with: the contents of steering.json.
class SteeringLog {
public:
  /// Empty if the folder has none.
  static llvm::Expected<SteeringLog> read(const std::string& folder);

  /// Before the kernel is made. Its damping is renewed from the records, and stored, now and then:
  /// less often as the campaign goes on, which keeps the file small.
  llvm::Error advanceTo(uint64_t kernel, const FeatureRecords& records);

  /// Null for a kernel from before the log began.
  const Damping* dampingAt(uint64_t kernel) const;

private:
  std::string path;
  /// By the first kernel that it holds for.
  std::map<uint64_t, Damping> steps;
};

} // namespace lanediff::campaign
