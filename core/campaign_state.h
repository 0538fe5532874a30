// Whether a campaign got to its end.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <array>

namespace lanediff {

enum class CampaignState {
  Finished,
  Interrupted,
  /// So it stays if it is killed, until someone who holds its lock looks at it.
  Running,
  Died,
};

inline llvm::StringRef nameOf(CampaignState state) {
  constexpr std::array names{"finished", "interrupted", "running", "died"};
  return names[size_t(state)];
}

} // namespace lanediff
