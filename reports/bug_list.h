// The bugs of a corpus as a page of Markdown, from their records.
#pragma once

#include "formats/record.h"

namespace lanediff::reports {

struct ListedBug {
  std::string name;
  /// As the page links to it.
  std::string path;
  Record record;
  /// With itself.
  unsigned witnesses = 1;
  bool isEveryday = false;
};

/// Those that fail on that major version of LLVM.
std::string bugList(std::vector<ListedBug> bugs, unsigned major);

} // namespace lanediff::reports
