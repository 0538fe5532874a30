// A child process that answers the requests of its parent and of all the parent's other
// descendants.
#pragma once

#include "process/subprocess.h"

namespace lanediff::process {

/// It takes one request at a time, in the order in which they come, and only from its own user.
class SharedWorker {
public:
  /// Starts the child, or throws std::system_error.
  explicit SharedWorker(Subprocess::Handler handler);

  /// Absent if the worker has died.
  std::optional<std::string> call(llvm::StringRef request) const;

private:
  Subprocess child;
  /// Of its socket, which has no file.
  std::string address;
};

} // namespace lanediff::process
