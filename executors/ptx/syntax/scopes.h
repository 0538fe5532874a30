// What names mean at each point of a module: registers, variables, functions and labels.
#pragma once

#include "executors/ptx/program.h"
#include "executors/ptx/syntax/declaration.h"

#include <llvm/ADT/DenseMap.h>

namespace lanediff::ptx {

struct Symbol {
  enum class Kind { Register, Variable, Function, BranchTargets, CallTargets };

  Kind kind = Kind::Register;
  Declaration declaration;
  /// Of a variable or a function.
  Operand address;
  /// Of a function, its place in the program; of a register, a number that no other has.
  u32 index = 0;
  /// Of a list of branch targets.
  std::vector<llvm::StringRef> labels;
};

struct Binding {
  const Symbol* symbol = nullptr;
  /// The 7 of `%r7`, if it was declared as one of a family.
  u32 member = 0;

  bool is(Symbol::Kind kind) const { return symbol && symbol->kind == kind; }
};

class Scopes {
public:
  Scopes() : stack(1) {}

  /// Opens the scope of the parameters.
  void enterFunction(Function& entered);
  void leaveFunction();
  void enterBlock();
  void leaveBlock();
  size_t depth() const { return stack.size(); }

  /// Replaces what the name meant in this scope.
  const Symbol& declare(Symbol symbol);
  /// Declares a register, or a .param or .local variable in the function's frame.
  const Symbol& declareInFrame(const Declaration& declaration);
  Binding find(llvm::StringRef name) const;

  /// Registers get their place at their first use, so that declaring millions costs nothing.
  /// `part` counts the elements of a vector, or the halves of a 128-bit register.
  u32 registerOf(Binding binding, unsigned part);

  /// Labels the function's next instruction.
  void defineLabel(llvm::StringRef name);
  /// Adds a target to the function's last instruction, to be filled in when the label is known.
  void referToLabel(llvm::StringRef name);

private:
  struct LabelUse {
    llvm::StringRef name;
    u32 instruction, target;
  };

  struct Scope {
    llvm::StringMap<Symbol> names, families;
    llvm::StringMap<u32> labels;
    std::vector<LabelUse> labelUses;
    /// Sibling blocks, such as two call sequences, share the space of their .param variables.
    u64 paramEnd = 0;
  };

  std::vector<Scope> stack;
  Function* function = nullptr;
  u32 registersDeclared = 0;
  llvm::DenseMap<std::pair<u32, u64>, u32> registers;
};

} // namespace lanediff::ptx
