#include "process/shared_worker.h"

#include "process/confinement.h"
#include "process/frames.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/Errno.h>

#include <sys/socket.h>
#include <sys/un.h>
#include <system_error>
#include <unistd.h>

using llvm::StringRef;
using llvm::sys::RetryAfterSignal;

namespace lanediff::process {
namespace {

int openSocket() { return orThrow(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket"); }

bool isOwnUser(int connection) {
  ucred peer{};
  socklen_t size = sizeof peer;
  return getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
         peer.uid == geteuid();
}

/// The child's side. The first request is answered with an address, and the second never.
struct Listener {
  Subprocess::Handler handler;
  int socket = -1;

  std::string operator()(StringRef /*request*/) {
    if (socket < 0) return listen();
    for (;;) {
      int connection = accept4(socket, nullptr, nullptr, SOCK_CLOEXEC);
      if (connection < 0) continue;
      if (std::optional<Frame> request =
              isOwnUser(connection) ? readFrame(connection) : std::nullopt)
        writeFrame(connection, handler(request->payload));
      close(connection);
    }
  }

  std::string listen() {
    socket = openSocket();
    // Given no name, Linux makes one up.
    sockaddr_un name{.sun_family = AF_UNIX};
    auto* generic = reinterpret_cast<sockaddr*>(&name);
    socklen_t size = sizeof name;
    orThrow(bind(socket, generic, sizeof name.sun_family), "bind");
    orThrow(::listen(socket, SOMAXCONN), "listen");
    orThrow(getsockname(socket, generic, &size), "getsockname");
    return {reinterpret_cast<const char*>(&name), size};
  }
};

} // namespace

SharedWorker::SharedWorker(Subprocess::Handler handler) : child(Listener{std::move(handler)}, {}) {
  Reply reply = child.call("");
  if (const auto* death = std::get_if<Death>(&reply.outcome))
    throw std::system_error(std::make_error_code(std::errc::no_child_process),
                            "cannot start a worker: " + death->describeWithLog());
  address = std::get<std::string>(reply.outcome);
  child.send("");
}

std::optional<std::string> SharedWorker::call(StringRef request) const {
  int connection = openSocket();
  llvm::scope_exit closer([=] { close(connection); });
  if (RetryAfterSignal(-1, ::connect, connection, reinterpret_cast<const sockaddr*>(address.data()),
                       address.size()) < 0 ||
      !isOwnUser(connection))
    return std::nullopt;
  writeFrame(connection, request);
  std::optional<Frame> reply = readFrame(connection);
  return reply ? std::optional(std::move(reply->payload)) : std::nullopt;
}

} // namespace lanediff::process
