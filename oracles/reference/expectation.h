// What the reference says the buffers may hold after a launch.
#pragma once

#include "oracles/reference/choices.h"
#include "oracles/reference/contests.h"
#include "oracles/reference/history.h"

namespace lanediff::reference {

struct Expectation {
  struct Buffer {
    Storage contents;
    History history;
  };

  /// One per argument, empty for those passed by value.
  std::vector<Buffer> buffers;
  /// What the tags in the buffers refer to.
  Choices choices;
  Contests contests;
};

} // namespace lanediff::reference
