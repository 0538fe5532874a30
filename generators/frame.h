// A kernel under construction: its module, the parameters added so far, and their launch.
#pragma once

#include "core/case.h"
#include "generators/geometry.h"

#include <llvm/IR/Attributes.h>
#include <llvm/IR/Function.h>

namespace lanediff::generators {

/// Both backends number these alike.
enum class Space : unsigned { Generic = 0, Global = 1, Shared = 3, Constant = 4, Private = 5 };

/// What a pointer parameter promises.
enum class Promise { Nothing, NoAlias, NoAliasReadOnly };

class Frame {
public:
  explicit Frame(Geometry geometry);

  llvm::Module& module() const { return *result.module; }
  llvm::Function& body() const { return *scaffold; }
  const Launch& launch() const { return result.launch; }
  void shareDynamically(uint32_t bytes) { result.launch.shared = bytes; }
  void checkOrderings() { result.launch.checksOrderings = true; }

  /// The name is followed by the parameter's position, then by the remark.
  llvm::Value* addBuffer(llvm::StringRef name, llvm::StringRef remark, Buffer buffer, Space space,
                         Promise promise);
  /// An aggregate takes a buffer of its size, and so does a pointer that is `byval`.
  llvm::Value* addValue(llvm::Type* type, Argument value, llvm::AttributeSet attributes = {});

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
