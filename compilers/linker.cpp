#include "compilers/linker.h"

#include "core/binding.h"
#include "process/memory_file.h"

#include <lld/Common/Driver.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/raw_ostream.h>

#include <unistd.h>

LLD_HAS_DRIVER(elf)

using namespace llvm;

namespace lanediff {

void closeLinkage(Module& module) {
  for (GlobalValue& global : module.global_values()) {
    if (global.hasAvailableExternallyLinkage()) global.setLinkage(GlobalValue::InternalLinkage);
    // A code object is a shared object, in which `dso_local` only holds of what cannot be
    // preempted.
    if (module.getTargetTriple().isAMDGCN() && global.isDSOLocal() && !global.hasLocalLinkage() &&
        global.hasDefaultVisibility() && !isDynamicShared(global))
      global.setVisibility(GlobalValue::ProtectedVisibility);
  }
}

Error checkObjectVersion(StringRef object) {
  // Version 2 has the number 0.
  constexpr unsigned newest = ELF::ELFABIVERSION_AMDGPU_HSA_V6, offset = 2;
  if (!object.starts_with(ELF::ElfMagic) || object.size() < ELF::EI_NIDENT) return Error::success();
  unsigned number = object.bytes_begin()[ELF::EI_ABIVERSION];
  if (number <= newest) return Error::success();
  return createStringError(formatv("code object version {0}; lanediff knows none newer than {1}",
                                   number + offset, newest + offset));
}

Expected<std::string> linkCodeObject(StringRef object) {
  process::MemoryFile input(object), output;
  std::string complaints;
  raw_string_ostream errors(complaints);
  // lld replaces a named output by renaming, which only works in a folder.
  outs().flush();
  int savedStdout = dup(STDOUT_FILENO);
  dup2(output.descriptor, STDOUT_FILENO);
  lld::Result result = lld::lldMain(
      {"ld.lld", "-shared", "--no-undefined", "--threads=1", input.path().c_str(), "-o", "-"},
      nulls(), errors, {{lld::Gnu, &lld::elf::link}});
  outs().flush();
  dup2(savedStdout, STDOUT_FILENO);
  close(savedStdout);
  if (!result.canRunAgain) report_fatal_error("lld crashed: " + Twine(complaints));
  if (result.retCode != 0) return createStringError(StringRef(complaints).rtrim());
  return output.contents();
}

} // namespace lanediff
