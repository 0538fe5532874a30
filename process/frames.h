// Whole messages over a stream socket.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <chrono>
#include <optional>
#include <string>

namespace lanediff::process {

struct Frame {
  std::string payload;
  /// The sender's running total.
  std::chrono::duration<double> cpuTime{};
};

/// A peer that is gone shows at the next read, so failure needs no report.
void writeFrame(int socket, llvm::StringRef payload);

/// Absent if the peer is gone.
std::optional<Frame> readFrame(int socket);

} // namespace lanediff::process
