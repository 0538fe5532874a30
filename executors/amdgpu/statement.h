// One instruction as LLVM prints it, taken apart. Whoever binds it takes its operands in order and
// its modifiers by name; anything left over makes it unsupported.
#pragma once

#include "executors/amdgpu/code_object.h"
#include "executors/amdgpu/types.h"

#include <llvm/ADT/SmallVector.h>

#include <optional>

namespace lanediff::amdgpu {

/// Special registers, as indices in the scalar file.
inline constexpr unsigned generalScalars = 106, vcc = 106, m0 = 124, exec = 126,
                          scalarFileSize = 128;

/// The flat addresses at which a workgroup's LDS and a lane's scratch memory appear.
inline constexpr u64 sharedAperture = u64{1} << 48, privateAperture = u64{2} << 48;

struct Operand {
  enum class Kind {
    Scalar,
    /// A VGPR or an accumulation register; `index` counts through the file that they share.
    Vector,
    Constant,
    /// `null` or `off`: reads as zero and discards what is written.
    Null,
    Scc,
    Vccz,
    Execz,
  };

  Kind kind = Kind::Null;
  unsigned index = 0;
  /// In dwords.
  unsigned count = 1;
  u64 constant = 0;
  bool isHighHalf = false;
  bool negated = false, absolute = false, signExtended = false;

  static Operand scalar(unsigned index, unsigned count) { return {Kind::Scalar, index, count}; }
  bool hasModifiers() const { return isHighHalf || negated || absolute || signExtended; }
};

/// A modifier such as `op_sel:[0,1,0]`.
using NumberList = llvm::SmallVector<u8, 8>;

class Statement {
public:
  Statement(llvm::StringRef text, llvm::ArrayRef<u8> encoding, const Kernel& kernel);

  const Kernel& kernel;
  /// Without the suffix.
  llvm::StringRef mnemonic;
  /// Which of an instruction's several encodings this is: `_e32`, `_sdwa` and so on, or empty.
  llvm::StringRef suffix;

  size_t operandsLeft() const { return operands.size() - taken; }
  /// The next operand, of any kind, with its modifiers.
  Operand operand(Type type);
  /// The next operand: a constant or scalar registers.
  Operand scalarSource(Type type);
  /// The next operand: `count` scalar registers, or null.
  Operand scalars(unsigned count);
  /// The next operand: `count` vector registers, or with `orOff`, null.
  Operand vectors(unsigned count, bool orOff = false);
  /// The next operand, which must be a number.
  i64 immediate();
  /// The low 16 bits of the encoding, in place of the operand or modifier that spells them out.
  u16 encodedField(llvm::StringRef spelling);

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

  unsigned maskDwords() const { return kernel.family().waveSize / 32; }

private:
  struct Modifier {
    llvm::StringRef name, value;
  };

  void addToken(llvm::StringRef token);
  llvm::StringRef nextOperand();
  void parseRegister(llvm::StringRef text, Operand& operand) const;
  u64 parseConstant(llvm::StringRef text, Type type) const;
  std::optional<u32> literal() const;

  llvm::ArrayRef<u8> encoding;
  llvm::SmallVector<llvm::StringRef, 6> operands;
  size_t taken = 0;
  llvm::SmallVector<Modifier, 6> modifiers;
};

/// Traps as unsupported unless the instruction has the form that its binder expects.
void requireForm(bool holds);

} // namespace lanediff::amdgpu
