#include "compilers/linker.h"

#include <lld/Common/Driver.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/raw_ostream.h>

#include <sys/mman.h>
#include <unistd.h>

LLD_HAS_DRIVER(elf)

using namespace llvm;

namespace lanediff {

Expected<std::string> linkCodeObject(StringRef object) {
  // Input and output stay in memory, so a full disk is never taken for a linker error and a
  // killed worker leaves nothing behind. lld writes the output "-" to `stdoutOS`.
  int input = memfd_create("object", MFD_CLOEXEC);
  if (input < 0) throw std::system_error(errno, std::generic_category(), "memfd_create");
  scope_exit closeInput([&] { close(input); });
  raw_fd_ostream(input, /*shouldClose=*/false) << object;
  std::string inputPath = "/proc/self/fd/" + std::to_string(input);

  std::string linked, complaints;
  raw_string_ostream out(linked), errors(complaints);
  lld::Result result = lld::lldMain(
      {"ld.lld", "-shared", "--no-undefined", "--threads=1", inputPath.c_str(), "-o", "-"}, out,
      errors, {{lld::Gnu, &lld::elf::link}});
  if (!result.canRunAgain) report_fatal_error("lld crashed: " + Twine(complaints));
  if (result.retCode != 0) return createStringError(StringRef(complaints).rtrim());
  return linked;
}

} // namespace lanediff
