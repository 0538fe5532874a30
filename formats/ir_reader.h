// Reads IR as llc does, and refuses what the verifier refuses.
#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

namespace lanediff {

/// Takes text or bitcode. The module gets its target's data layout, or NVPTX's if it has no triple.
llvm::Expected<std::unique_ptr<llvm::Module>>
parseModule(llvm::StringRef contents, llvm::StringRef path, llvm::LLVMContext& context);

std::string printModule(const llvm::Module& module);

} // namespace lanediff
