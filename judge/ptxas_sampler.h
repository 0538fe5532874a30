// Shows ptxas a sample of a campaign's PTX, in batches, since it costs more than the rest of a run.
#pragma once

#include "compilers/ptxas.h"
#include "core/configuration.h"
#include "core/result.h"

#include <llvm/ADT/StringSet.h>

namespace lanediff {

class PtxasSampler {
public:
  /// A run that `offer` was given earlier, and the verdict that it really has.
  struct Objection {
    uint64_t kernel = 0;
    Configuration configuration;
    Result result;
    std::string caseText;
  };

  explicit PtxasSampler(Ptxas ptxas) : ptxas(std::move(ptxas)) {}

  /// Takes the code if it has an opcode that is new for its target, and a few in any case. Returns
  /// what `flush` does when that fills a batch.
  std::vector<Objection> offer(
      uint64_t kernel, const Configuration& configuration, const Code& code,
      llvm::function_ref<std::string()> caseText = [] { return ""; });

  /// Assembles what has been taken.
  std::vector<Objection> flush();

private:
  struct Member {
    uint64_t kernel;
    Configuration configuration;
    std::vector<std::string> freshOpcodes;
    std::string caseText;
  };

  Ptxas ptxas;
  /// By processor.
  llvm::StringMap<llvm::StringSet<>> seen;
  std::vector<Member> members;
  std::vector<std::string> modules;
};

} // namespace lanediff
