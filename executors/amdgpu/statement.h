// An instruction that is being bound. Its binder takes the operands in order and the modifiers by
// name, and says what is read and written. Anything left over makes it unsupported.
#pragma once

#include "executors/amdgpu/code_object.h"
#include "executors/amdgpu/syntax.h"

#include <llvm/ADT/SmallVector.h>

#include <optional>

namespace lanediff::amdgpu {

/// A modifier such as `op_sel:[0,1,0]`.
using NumberList = llvm::SmallVector<u8, 8>;

/// `Update` is also for a write that may leave some active lanes as they are.
enum class Use { Read, Write, Update };

struct MemoryOperands;

class Statement : private Syntax {
public:
  Statement(llvm::StringRef text, llvm::ArrayRef<u8> encoding, const Kernel& kernel,
            decoded::Effects& effects);

  const Kernel& kernel;
  decoded::Effects& effects;
  /// Set by the binder of a vector memory instruction.
  std::shared_ptr<const MemoryOperands> memory;
  using Syntax::mnemonic;
  using Syntax::suffix;

  /// Adds to the effects an operand that `operand` gave, or an implicit one.
  void note(Use use, Operand operand, u32 bits = wholeRegister,
            decoded::Indexing indexing = decoded::Indexing::None);
  void note(Use use, decoded::File file, u32 bits = wholeRegister);

  size_t operandsLeft() const { return operands.size() - taken; }
  /// The next operand, of any kind, with its modifiers. The caller must note its use.
  Operand operand(Type type);
  /// The next operand: a constant or scalar registers.
  Operand scalarSource(Type type);
  /// The next operand: `count` scalar registers, or null.
  Operand scalars(Use use, unsigned count);
  /// The next operand: `count` vector registers, of which `bits` are used.
  Operand vectors(Use use, unsigned count, u32 bits = wholeRegister);
  /// The next operand, which must be a number.
  i64 immediate();
  /// The low 16 bits of the encoding, in place of the operand or modifier that spells them out.
  u16 encodedField(llvm::StringRef spelling);

  /// Of a vector instruction: whether it is VOP3 or VOP3P.
  bool hasLongEncoding() const { return encoding[3] >> 7; }

  bool flag(llvm::StringRef name) { return text(name).has_value(); }
  /// The value of `name:value` or `name(value)`.
  std::optional<llvm::StringRef> text(llvm::StringRef name);
  std::optional<i64> number(llvm::StringRef name);
  /// Empty when absent.
  NumberList list(llvm::StringRef name);
  /// Takes all that is left, for an instruction that changes nothing that we model.
  void ignoreRest();

  /// Traps if anything was not taken.
  void finish() const;

  unsigned maskDwords() const { return kernel.waveSize() / 32; }

private:
  void note(Use use, const decoded::Registers& registers);
  llvm::StringRef nextOperand();
  u64 parseConstant(llvm::StringRef text, Type type) const;
  std::optional<u32> literal() const;

  llvm::ArrayRef<u8> encoding;
  size_t taken = 0;
};

} // namespace lanediff::amdgpu
