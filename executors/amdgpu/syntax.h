// One instruction as LLVM prints it, split into its parts. That needs no knowledge of what it does.
#pragma once

#include "executors/amdgpu/types.h"
#include "executors/emulation/decoded.h"

namespace lanediff::amdgpu {

/// Special registers, as indices in the scalar file.
inline constexpr unsigned flatScratch = 102, generalScalars = 106, vcc = 106, ttmp0 = 108, m0 = 124,
                          exec = 126, scalarFileSize = 128;

/// The flat addresses at which a workgroup's LDS and a lane's scratch memory appear.
inline constexpr u64 sharedAperture = u64{1} << 48, privateAperture = u64{2} << 48;
/// Where scratch is globally addressed, that of lane 0. Bits 56 to 52 name the lane (CDNA5 10.2).
inline constexpr u64 flatScratchBase = u64{1} << 62 | 0x1'2345'6000;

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
  bool isAccumulator = false, isHighHalf = false;
  bool negated = false, absolute = false, signExtended = false;

  static Operand scalar(unsigned index, unsigned count) { return {Kind::Scalar, index, count}; }
  bool hasModifiers() const { return isHighHalf || negated || absolute || signExtended; }
};

/// Those that it names, if any. A vector operand's `index` must count from the start of its bank.
std::optional<decoded::Registers> registersOf(const Operand& operand);

/// The two halves of a `v_dual_*` instruction, or any other and nothing.
inline std::pair<llvm::StringRef, llvm::StringRef> halvesOf(llvm::StringRef text) {
  if (!text.starts_with("v_dual_")) return {text, {}};
  return text.split(" :: ");
}

/// A mnemonic, and which of its several encodings this is: `_e32`, `_sdwa` and so on, or empty.
std::pair<llvm::StringRef, llvm::StringRef> mnemonicAndSuffixOf(llvm::StringRef text);

struct Syntax {
  struct Modifier {
    llvm::StringRef name, value;
  };

  explicit Syntax(llvm::StringRef text);

  llvm::StringRef mnemonic, suffix;
  llvm::SmallVector<llvm::StringRef, 6> operands;
  llvm::SmallVector<Modifier, 6> modifiers;
};

/// The text with the numbers that its vector registers have under MODE's four pairs of MSBs, as
/// they stand there (CDNA5 3.3.2.3).
std::string withRegisterMsbs(llvm::StringRef text, u8 msbs);

/// A vector register's `index` counts from the start of its bank. What a number means depends on
/// the operand's type, so it is left in `text`, which is otherwise emptied.
Operand parseOperand(llvm::StringRef& text);
i64 parseInteger(llvm::StringRef text);
bool unwrap(llvm::StringRef& text, llvm::StringRef open, llvm::StringRef close);

/// Traps as unsupported unless the instruction has the form that its binder expects.
void requireForm(bool holds);
[[noreturn]] void unallocatedRegister();

} // namespace lanediff::amdgpu
