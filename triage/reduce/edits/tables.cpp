// Edits to global variables, which leave the elements that matter.
#include "triage/reduce/edits.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// The way to an element through nested aggregates.
using Path = SmallVector<unsigned, 4>;

SmallVector<Constant*> elementsOf(const Constant& aggregate) {
  SmallVector<Constant*> elements;
  while (Constant* element = aggregate.getAggregateElement(elements.size()))
    elements.push_back(element);
  return elements;
}

void listNonZeros(const Constant& constant, Path& path, std::vector<Path>& paths) {
  if (constant.isNullValue() || isa<UndefValue>(constant)) return;
  if (!isa<ConstantAggregate, ConstantDataSequential>(constant)) {
    paths.push_back(path);
    return;
  }
  for (auto [index, element] : enumerate(elementsOf(constant))) {
    path.push_back(index);
    listNonZeros(*element, path, paths);
    path.pop_back();
  }
}

Constant* withZerosAt(Constant* constant, ArrayRef<Path> paths, size_t depth) {
  if (paths.front().size() == depth) return Constant::getNullValue(constant->getType());
  SmallVector<Constant*> elements = elementsOf(*constant);
  while (!paths.empty()) {
    unsigned index = paths.front()[depth];
    ArrayRef<Path> inside =
        paths.take_while([&](const Path& path) { return path[depth] == index; });
    elements[index] = withZerosAt(elements[index], inside, depth + 1);
    paths = paths.drop_front(inside.size());
  }
  if (auto* array = dyn_cast<ArrayType>(constant->getType()))
    return ConstantArray::get(array, elements);
  if (auto* record = dyn_cast<StructType>(constant->getType()))
    return ConstantStruct::get(record, elements);
  return ConstantVector::get(elements);
}

} // namespace

Edits zeroInitializers(Candidate& candidate) {
  constexpr size_t mostPieces = 16;
  Edits edits;
  for (GlobalVariable& variable : candidate.module().globals()) {
    if (!variable.hasInitializer()) continue;
    Path path;
    std::vector<Path> paths;
    listNonZeros(*variable.getInitializer(), path, paths);
    size_t piece = divideCeil(paths.size(), mostPieces);
    for (size_t first = 0; first < paths.size(); first += piece)
      edits.emplace_back([&, chosen = ArrayRef(paths).drop_front(first).take_front(piece).vec()] {
        variable.setInitializer(withZerosAt(variable.getInitializer(), chosen, 0));
      });
  }
  return edits;
}

Edits shortenTables(Candidate& candidate) {
  Edits edits;
  for (GlobalVariable& variable : candidate.module().globals()) {
    auto* array = dyn_cast<ArrayType>(variable.getValueType());
    if (!array || !variable.hasInitializer()) continue;
    uint64_t all = array->getNumElements();
    for (uint64_t count : {uint64_t{1}, all / 8, all / 2, all * 3 / 4, all * 15 / 16, all - 1})
      if (count > 0 && count < all)
        edits.emplace_back([&, array, count] {
          SmallVector<Constant*> elements = elementsOf(*variable.getInitializer());
          elements.truncate(count);
          variable.replaceInitializer(
              ConstantArray::get(ArrayType::get(array->getElementType(), count), elements));
        });
  }
  return edits;
}

} // namespace lanediff::triage
