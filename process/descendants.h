// Sees to it that no process outlives the work that it was started for.
#pragma once

#include <set>
#include <sys/types.h>

namespace lanediff::process {

/// While it lasts, a descendant whose parent dies becomes a child of this process. At its end those
/// are killed and waited for, so their time is counted too.
class DescendantScope {
public:
  DescendantScope();
  DescendantScope(const DescendantScope&) = delete;
  DescendantScope& operator=(const DescendantScope&) = delete;
  ~DescendantScope();

private:
  /// A script that ends in `exec` leaves us its own children, which are not ours to end.
  std::set<pid_t> earlier;
};

} // namespace lanediff::process
