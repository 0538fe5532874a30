#include "compilers/cuda_toolkit.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>

using namespace llvm;

namespace lanediff {
namespace {

std::optional<std::string> inToolkit(StringRef part) {
  std::vector<std::string> roots;
  SmallString<128> real;
  if (ErrorOr<std::string> ptxas = sys::findProgramByName("ptxas");
      ptxas && !sys::fs::real_path(*ptxas, real))
    roots.emplace_back(sys::path::parent_path(sys::path::parent_path(real)));
  for (const char* variable : {"CUDA_HOME", "CUDA_PATH"})
    if (const char* root = getenv(variable)) roots.emplace_back(root);
  // The second is where Debian's package has libdevice.
  append_values(roots, "/usr/local/cuda", "/usr/lib/cuda");
  for (const std::string& root : roots)
    if (std::string path = root + "/" + part.str(); sys::fs::exists(path)) return path;
  return std::nullopt;
}

} // namespace

std::optional<std::string> findPtxas() {
  if (ErrorOr<std::string> onPath = sys::findProgramByName("ptxas")) return *onPath;
  return inToolkit("bin/ptxas");
}

std::optional<std::string> findLibdevice() { return inToolkit("nvvm/libdevice/libdevice.10.bc"); }

} // namespace lanediff
