// One PTX instruction on its way to IR, and the table of what each becomes.
#pragma once

#include "executors/ptx/syntax/operands.h"
#include "inline_asm/body.h"

#include <llvm/ADT/StringMap.h>

namespace lanediff::inline_asm {

/// The names that a statement's text has declared so far.
class Names {
public:
  explicit Names(Body& body) : body(body) {}

  void open() { scopes.emplace_back(); }
  void close();
  void declare(llvm::StringRef name, unsigned width) { scopes.back()[name] = body.declare(width); }
  /// Null unless it is a register.
  Register find(llvm::StringRef name) const;
  llvm::BasicBlock* label(llvm::StringRef name);

  /// Null until an instruction has set it.
  Register carry = nullptr;

private:
  Body& body;
  llvm::SmallVector<llvm::StringMap<Register>, 2> scopes{1};
  llvm::StringMap<llvm::BasicBlock*> labels;
};

class Statement {
public:
  using Type = ptx::Type;

  Statement(Body& body, Names& names, llvm::StringRef mnemonic, ptx::WrittenOperands operands);

  /// A qualifier that nothing asks for makes the instruction unsupported.
  bool has(llvm::StringRef qualifier);
  /// The first of these that it has, or an empty string.
  llvm::StringRef which(std::initializer_list<llvm::StringRef> options);
  /// Those that only concern speed.
  void ignoreCacheHints();
  /// Of the types in the mnemonic.
  Type type(unsigned index = 0) const;
  size_t typeCount() const { return types.size(); }
  llvm::Type* irType(Type type) const;

  size_t count() const { return operands.size(); }
  /// Of a vector, or of `a|b`.
  size_t elements(unsigned operand) const { return at(operand).terms.size(); }
  bool isVector(unsigned operand) const;
  llvm::Value* in(unsigned operand) { return in(operand, type()); }
  llvm::Value* in(unsigned operand, Type type, unsigned element = 0);
  llvm::Value* word(unsigned operand) { return in(operand, Type::bits(32)); }
  llvm::Value* predicate(unsigned operand) { return in(operand, Type::predicate()); }
  /// In the mnemonic's state space, unless another is given.
  llvm::Value* address(unsigned operand, std::optional<unsigned> space = {});
  unsigned space();
  llvm::BasicBlock* label(unsigned operand) { return names.label(at(operand).terms.front().name); }
  /// To an element of the first operand. A wider register is extended as the first type says.
  void out(llvm::Value* value, unsigned element = 0);

  /// `llvm.nvvm.` and the name. Absent if there is none.
  static std::optional<llvm::Intrinsic::ID> intrinsic(const llvm::Twine& name);
  /// The arguments are cast to the parameters' types. One that is overloaded needs its `result`.
  llvm::Value* call(const llvm::Twine& name, llvm::ArrayRef<llvm::Value*> arguments,
                    llvm::Type* result = nullptr);

  void finish() const;
  [[noreturn]] void refuse() const { unsupported(mnemonic); }

  Body& b;
  Names& names;
  const llvm::StringRef mnemonic, name;
  /// Those that have not been asked for, but for the types.
  llvm::SmallVector<llvm::StringRef> qualifiers;

private:
  const ptx::WrittenOperand& at(unsigned operand) const;
  llvm::Value* valueOf(const ptx::Term& term, Type type);

  ptx::WrittenOperands operands;
  llvm::SmallVector<Type, 2> types;
  llvm::SmallVector<llvm::StringRef> taken;
};

class Translations {
public:
  using Entry = std::function<void(Statement&)>;

  /// `names` are the first parts of mnemonics, with spaces between.
  void add(llvm::StringRef names, const Entry& entry);
  /// Takes precedence where the first type is a float.
  void addFloat(llvm::StringRef names, const Entry& entry);
  void translate(Statement& statement) const;

private:
  llvm::StringMap<Entry> entries, floatEntries;
};

/// The subnormals of a float or a vector become zeros, if the instruction has `.ftz`.
llvm::Value* flushed(Statement& s, llvm::Value* value);
/// Applies `.sat` and `.relu`.
llvm::Value* clamped(Statement& s, llvm::Value* value);
/// Null unless it is one.
llvm::Value* readSpecialRegister(Statement& s, llvm::StringRef name);

void addIntegers(Translations& table);
void addFloats(Translations& table);
void addComparisons(Translations& table);
void addConversions(Translations& table);
void addMemory(Translations& table);
void addSynchronization(Translations& table);

} // namespace lanediff::inline_asm
