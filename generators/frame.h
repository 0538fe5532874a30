// A kernel under construction: its module, the parameters added so far, and their launch.
#pragma once

#include "kernel/case.h"

#include <llvm/IR/Attributes.h>
#include <llvm/IR/Function.h>

namespace lanediff::generators {

/// Both backends number these alike.
enum class Space : unsigned { Generic = 0, Global = 1, Shared = 3, Constant = 4 };

/// What a pointer parameter promises.
enum class Promise { Nothing, NoAlias, NoAliasReadOnly };

class Frame {
public:
  Frame(Dim3 grid, Dim3 block);

  llvm::Module& module() const { return *result.module; }
  llvm::Function& body() const { return *scaffold; }
  const Launch& launch() const { return *result.launch; }

  /// The name is followed by the parameter's position, then by the remark.
  llvm::Value* addBuffer(llvm::StringRef name, llvm::StringRef remark, Buffer buffer, Space space,
                         Promise promise);
  llvm::Value* addImmediate(llvm::Type* type, Immediate value);

  /// Gives the body, which must have its `ret`, the parameters that were added.
  Case finish() &&;

private:
  struct Pending {
    llvm::unique_value placeholder;
    llvm::AttributeSet attributes;
  };

  llvm::Value* add(llvm::Type* type, const llvm::Twine& name, Argument argument,
                   llvm::AttributeSet attributes);

  Case result;
  llvm::Function* scaffold;
  std::vector<Pending> parameters;
};

} // namespace lanediff::generators
