// One kind of change to a user's IR. It may leave the IR invalid or undefined, and is then taken
// back.
#pragma once

#include "generators/builder.h"
#include "generators/generator.h"

namespace lanediff::generators {

/// An instruction to change, and a builder that inserts before it, or else after its block's phis.
class Site : public llvm::IRBuilder<llvm::NoFolder> {
public:
  Site(llvm::Instruction& place, Choices& choose, const Recipe& recipe, const Support& support);

  /// One of its operands that is a number or a vector of them, and may be any value. It has one.
  llvm::Use& anyOperand();
  /// The builder then inserts where the operand is read.
  void moveTo(const llvm::Use& operand);
  /// The builder then inserts where the value is first there.
  void moveBehind(llvm::Value* value);
  /// Between any numbers and vectors of them. It keeps the value where it can.
  llvm::Value* convert(llvm::Value* value, llvm::Type* type);
  /// Gives the instruction's users another value.
  void replaceBy(llvm::Value* value);
  llvm::Module& module() const { return *place.getModule(); }

  llvm::Instruction& place;
  Choices& choose;
  const Recipe& recipe;
  const Support& support;
};

struct Mutation {
  llvm::StringLiteral name;
  unsigned weight;
  bool (*suits)(const llvm::Instruction&);
  void (*apply)(Site&);
};

bool isNumeric(const llvm::Type* type);
bool isFree(const llvm::Use& operand);
bool hasFreeOperand(const llvm::Instruction& instruction);
bool hasNumericResult(const llvm::Instruction& instruction);

extern const llvm::ArrayRef<Mutation> operationMutations, typeMutations, placementMutations,
    spliceMutations;

} // namespace lanediff::generators
