#include "executors/gpu/library.h"

#include "executors/gpu/driver.h"

#include <llvm/ADT/StringExtras.h>

#include <dlfcn.h>

namespace lanediff::gpu {

Library::Library(llvm::ArrayRef<const char*> names) {
  std::vector<std::string> absent;
  for (const char* candidate : names) {
    // Local, because HIP's runtime brings an LLVM of its own.
    handle = dlopen(candidate, RTLD_NOW | RTLD_LOCAL);
    name = candidate;
    if (handle) return;
    std::string complaint = dlerror();
    if (!complaint.starts_with(std::string(candidate) + ": cannot open"))
      throw DriverError(Culprit::Environment, complaint);
    absent.emplace_back(candidate);
  }
  throw DriverError(Culprit::Absence, "no library found; tried " + llvm::join(absent, ", "));
}

bool Library::has(const char* symbol) const { return dlsym(handle, symbol) != nullptr; }

Library::Symbol Library::operator[](const char* symbol) const {
  if (!has(symbol)) throw DriverError(Culprit::Environment, std::string(name) + " lacks " + symbol);
  return {dlsym(handle, symbol)};
}

} // namespace lanediff::gpu
