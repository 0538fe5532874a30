#include "process/resident_process.h"

#include "process/confinement.h"
#include "process/resident_protocol.h"

#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Support/Errno.h>

#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace lanediff::process {

/// From cmake/Preload.cmake.
std::string_view preloadLibrary();

namespace {

constexpr Seconds longestAnswer{20};
constexpr uint64_t mostLeftMapped = uint64_t{128} << 20;

/// Of a script, or of a static program that starts another, the wrong one would be kept.
bool isDynamicallyLinked(const std::string& program) {
  auto file = expectedToOptional(object::ObjectFile::createObjectFile(program));
  const auto* elf = file ? dyn_cast<object::ELF64LEObjectFile>(file->getBinary()) : nullptr;
  auto segments = elf ? expectedToOptional(elf->getELFFile().program_headers()) : std::nullopt;
  return segments &&
         any_of(*segments, [](const auto& segment) { return segment.p_type == ELF::PT_INTERP; });
}

/// The resident process shares the position in it.
void refill(const MemoryFile& file, StringRef contents) {
  orThrow(ftruncate(file.descriptor, 0), "ftruncate");
  orThrow(pwrite(file.descriptor, contents.data(), contents.size(), 0), "pwrite");
  lseek(file.descriptor, 0, SEEK_SET);
}

/// In the child. Either descriptor may have the number that the other is to get.
void arrangePreload(int socket, int library) {
  constexpr int beyond = resident::libraryDescriptor + 1;
  socket = fcntl(socket, F_DUPFD_CLOEXEC, beyond);
  library = fcntl(library, F_DUPFD_CLOEXEC, beyond);
  dup2(socket, resident::socketDescriptor);
  dup2(library, resident::libraryDescriptor);
  setenv("LD_PRELOAD", formatv("/proc/self/fd/{0}", resident::libraryDescriptor).str().c_str(), 1);
  // Symbols would be looked up anew in each run.
  setenv("LD_BIND_NOW", "1", 1);
  // The heap is one piece, in which a usual run finds room without asking the system.
  setenv("MALLOC_MMAP_MAX_", "0", 1);
  setenv("MALLOC_TOP_PAD_", "6291456", 1);
  setenv("MALLOC_TRIM_THRESHOLD_", "1073741824", 1);
}

} // namespace

std::unique_ptr<ResidentProcess> ResidentProcess::start(const std::string& program,
                                                        const Limits& limits) {
  if (getenv("LD_PRELOAD") || !isDynamicallyLinked(program)) return nullptr;
  std::unique_ptr<ResidentProcess> process(new ResidentProcess);
  process->noteFile(program);
  MemoryFile library(preloadLibrary());
  std::array<int, 2> ends{};
  orThrow(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  process->socket = ends[0];
  process->pid = orThrow(fork(), "cannot start a process");
  if (process->pid == 0) {
    attach(process->streams);
    arrangePreload(ends[1], library.descriptor);
    // If the loader passes over our library, the program ends at once.
    become(wordsOf({program, "--version"}), {.memoryBytes = limits.memoryBytes});
  }
  close(ends[1]);
  if (process->receive() != process->pid) return nullptr;

  std::ifstream maps(formatv("/proc/{0}/maps", process->pid));
  for (std::string line; getline(maps, line);)
    if (size_t path = line.find(" /"); path != std::string::npos && line.find(" r-xp ") < path)
      process->noteFile(StringRef(line).substr(path + 1));
  process->firstMappedBytes = process->mappedBytes();
  return process;
}

ResidentProcess::~ResidentProcess() {
  close(socket);
  if (pid > 0 && kill(pid, SIGKILL) == 0) sys::RetryAfterSignal(-1, ::waitpid, pid, nullptr, 0);
}

void ResidentProcess::noteFile(StringRef path) {
  if (sys::fs::file_status status; !sys::fs::status(path, status))
    files.push_back({path.str(), status});
}

std::optional<pid_t> ResidentProcess::receive() const {
  pid_t sender = 0;
  if (!awaitReadable(socket, longestAnswer) ||
      sys::RetryAfterSignal(-1, ::recv, socket, &sender, sizeof sender, 0) != sizeof sender)
    return std::nullopt;
  return sender;
}

uint64_t ResidentProcess::mappedBytes() const {
  uint64_t pages = 0;
  std::ifstream(formatv("/proc/{0}/statm", pid)) >> pages;
  return pages * getpagesize();
}

bool ResidentProcess::isStale() const {
  auto hasChanged = [](const LoadedFile& file) {
    sys::fs::file_status now;
    return sys::fs::status(file.path, now) || now.getUniqueID() != file.status.getUniqueID() ||
           now.getLastModificationTime() != file.status.getLastModificationTime() ||
           now.getSize() != file.status.getSize();
  };
  return any_of(files, hasChanged) || mappedBytes() > firstMappedBytes + mostLeftMapped;
}

std::optional<ToolRun> ResidentProcess::run(ArrayRef<std::string> command, StringRef input,
                                            const Limits& limits) {
  resident::Request request{.cpuDeadline = limits.cpuTime ? timerFor(*limits.cpuTime) : itimerval{},
                            .memory = memoryLimitFor(limits),
                            .wordCount = int(command.size())};
  std::string words = join(command, StringRef("\0", 1));
  if (words.size() >= request.words.size()) return std::nullopt;
  copy(words, request.words.begin());

  refill(streams.in, input);
  refill(streams.out, "");
  refill(streams.log, "");
  if (send(socket, &request, offsetof(resident::Request, words) + words.size() + 1, MSG_NOSIGNAL) <
      0)
    return std::nullopt;
  std::optional<pid_t> child = receive();
  return child ? std::optional(awaitTool(*child, streams, limits)) : std::nullopt;
}

} // namespace lanediff::process
