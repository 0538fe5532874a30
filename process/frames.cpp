#include "process/frames.h"

#include "process/cpu_time.h"

#include <llvm/Support/Errno.h>

#include <sys/socket.h>

using llvm::StringRef;
using llvm::sys::RetryAfterSignal;

namespace lanediff::process {
namespace {

struct Header {
  uint64_t size = 0;
  Seconds cpuTime{};
};

bool readAll(int socket, void* into, size_t size) {
  for (char* at = static_cast<char*>(into); size > 0;) {
    ssize_t count = RetryAfterSignal(-1, ::recv, socket, at, size, MSG_WAITALL);
    if (count <= 0) return false;
    at += count;
    size -= count;
  }
  return true;
}

} // namespace

void writeFrame(int socket, StringRef payload) {
  Header header{payload.size(), totalCpuTime()};
  std::string whole =
      (StringRef(reinterpret_cast<const char*>(&header), sizeof header) + payload).str();
  for (StringRef rest = whole; !rest.empty();) {
    ssize_t count = RetryAfterSignal(-1, ::send, socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (count < 0) return;
    rest = rest.drop_front(count);
  }
}

std::optional<Frame> readFrame(int socket) {
  Header header;
  if (!readAll(socket, &header, sizeof header)) return std::nullopt;
  Frame frame{std::string(header.size, 0), header.cpuTime};
  if (!readAll(socket, frame.payload.data(), header.size)) return std::nullopt;
  return frame;
}

} // namespace lanediff::process
