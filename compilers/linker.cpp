#include "compilers/linker.h"

#include <lld/Common/Driver.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/raw_ostream.h>

#include <sys/mman.h>
#include <unistd.h>

LLD_HAS_DRIVER(elf)

using namespace llvm;

namespace lanediff {
namespace {

/// lld wants paths. With files in memory, a full disk is never taken for a linker error, and a
/// killed worker leaves nothing behind.
class MemoryFile {
public:
  explicit MemoryFile(StringRef contents = "") {
    if (descriptor < 0) throw std::system_error(errno, std::generic_category(), "memfd_create");
    raw_fd_ostream(descriptor, /*shouldClose=*/false) << contents;
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor); }

  const int descriptor = memfd_create("lld", MFD_CLOEXEC);
  const std::string path = "/proc/self/fd/" + std::to_string(descriptor);
};

} // namespace

Expected<std::string> linkCodeObject(StringRef object) {
  MemoryFile input(object), output;
  std::string complaints;
  raw_string_ostream errors(complaints);
  // lld replaces a named output by renaming, which only works in a folder.
  outs().flush();
  int savedStdout = dup(STDOUT_FILENO);
  dup2(output.descriptor, STDOUT_FILENO);
  lld::Result result = lld::lldMain(
      {"ld.lld", "-shared", "--no-undefined", "--threads=1", input.path.c_str(), "-o", "-"},
      nulls(), errors, {{lld::Gnu, &lld::elf::link}});
  outs().flush();
  dup2(savedStdout, STDOUT_FILENO);
  close(savedStdout);
  if (!result.canRunAgain) report_fatal_error("lld crashed: " + Twine(complaints));
  if (result.retCode != 0) return createStringError(StringRef(complaints).rtrim());
  ErrorOr<std::unique_ptr<MemoryBuffer>> linked = MemoryBuffer::getFile(output.path);
  if (!linked) throw std::system_error(linked.getError(), "reading lld's output");
  return (*linked)->getBuffer().str();
}

} // namespace lanediff
