#include "process/memory_file.h"

#include "process/confinement.h"

#include <llvm/Support/raw_ostream.h>

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace lanediff::process {

MemoryFile::MemoryFile(llvm::StringRef contents)
    : descriptor(orThrow(memfd_create("lanediff", MFD_CLOEXEC), "memfd_create")) {
  llvm::raw_fd_ostream(descriptor, /*shouldClose=*/false) << contents;
  lseek(descriptor, 0, SEEK_SET);
}

MemoryFile::~MemoryFile() { close(descriptor); }

std::string MemoryFile::contents() const {
  struct stat status{};
  orThrow(fstat(descriptor, &status), "fstat");
  off_t size = std::min<off_t>(status.st_size, 64 << 20);
  std::string bytes(size, '\0');
  bytes.resize(orThrow(pread(descriptor, bytes.data(), size, status.st_size - size), "pread"));
  return bytes;
}

} // namespace lanediff::process
