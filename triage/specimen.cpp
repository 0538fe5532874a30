#include "triage/specimen.h"

#include <llvm/Transforms/Utils/Cloning.h>

namespace lanediff::triage {

Specimen::Specimen(const llvm::Module& module, Launch launch)
    : module(llvm::CloneModule(module)), launch(std::move(launch)) {}

} // namespace lanediff::triage
