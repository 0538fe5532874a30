#include "executors/ptx/syntax/scopes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MathExtras.h>

namespace lanediff::ptx {

void Scopes::enterFunction(Function& entered) {
  function = &entered;
  registers.shrink_and_clear();
  enterBlock();
}

void Scopes::leaveFunction() {
  leaveBlock();
  function = nullptr;
  if (!stack.back().labelUses.empty())
    invalidCode("undefined label " + stack.back().labelUses.front().name);
}

void Scopes::enterBlock() {
  checkNesting(stack.size());
  stack.push_back({.paramEnd = stack.back().paramEnd});
}

void Scopes::leaveBlock() {
  Scope left = std::move(stack.back());
  stack.pop_back();
  for (const LabelUse& use : left.labelUses) {
    auto label = left.labels.find(use.name);
    if (label == left.labels.end())
      stack.back().labelUses.push_back(use);
    else
      function->code[use.instruction].targets[use.target] = label->second;
  }
}

const Symbol& Scopes::declare(Symbol symbol) {
  auto& names = symbol.declaration.family ? stack.back().families : stack.back().names;
  llvm::StringRef name = symbol.declaration.name;
  return names[name] = std::move(symbol);
}

const Symbol& Scopes::declareInFrame(const Declaration& declaration) {
  if (!declaration.space)
    return declare({.declaration = declaration, .index = registersDeclared++});

  bool isParam = declaration.space == Space::Param;
  u64& end = isParam ? stack.back().paramEnd : function->localBytes;
  // Aligned for every access, so that a widened read meets garbage and not a neighbour.
  u64 alignment = std::max<u64>(declaration.alignment, 16);
  u64 offset = llvm::alignTo(end, alignment);
  end = offset + declaration.size();
  function->paramBytes = std::max(function->paramBytes, stack.back().paramEnd);
  function->frameAlignment = std::max(function->frameAlignment, alignment);
  Operand address{Operand::Kind::Register, isParam ? ParamBase : LocalBase, 64, offset};
  return declare({Symbol::Kind::Variable, declaration, address});
}

Binding Scopes::find(llvm::StringRef name) const {
  size_t digits = name.size();
  while (digits > 0 && llvm::isDigit(name[digits - 1])) --digits;
  u32 member = 0;
  bool numbered = !name.substr(digits).getAsInteger(10, member);
  for (const Scope& scope : llvm::reverse(stack)) {
    if (numbered) {
      auto family = scope.families.find(name.take_front(digits));
      if (family != scope.families.end() && member < *family->second.declaration.family)
        return {&family->second, member};
    }
    if (auto found = scope.names.find(name); found != scope.names.end()) return {&found->second};
  }
  return {};
}

u32 Scopes::registerOf(Binding binding, unsigned part) {
  std::pair key(binding.symbol->index, u64{part} << 32 | binding.member);
  auto [place, isNew] = registers.try_emplace(key, function->registerCount);
  function->registerCount += isNew;
  return place->second;
}

void Scopes::defineLabel(llvm::StringRef name) {
  if (!stack.back().labels.try_emplace(name, function->code.size()).second)
    invalidCode("duplicate label " + name);
  if (!function->code.empty()) function->code.back().endsBlock = true;
}

void Scopes::referToLabel(llvm::StringRef name) {
  auto& targets = function->code.back().targets;
  stack.back().labelUses.push_back({name, u32(function->code.size() - 1), u32(targets.size())});
  targets.push_back(0);
}

} // namespace lanediff::ptx
