#include "executors/ptx/program.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace lanediff::ptx {

Position Instruction::position() const {
  constexpr size_t longest = 200;
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(text.take_front(longest), words);
  return {llvm::join(words, " "), line};
}

const Function& Program::functionAt(u64 address) const {
  u64 index = (address - codeBase) / (addressOfFunction(1) - codeBase);
  if (index >= functions.size() || addressOfFunction(index) != address)
    fault(Fault::Rule::BadCall,
          llvm::formatv("call to {0:x}, which is not the address of a function", address));
  return functions[functions[index].aliasee.value_or(index)];
}

} // namespace lanediff::ptx
