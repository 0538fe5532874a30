#include "oracles/expects.h"

#include "core/elements.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace lanediff {
namespace {

bool isSame(ElementType type, uint64_t expected, uint64_t actual) {
  auto isNaN = [&](uint64_t bits) {
    return semanticsOf(type) && APFloat(*semanticsOf(type), APInt(8 * sizeOf(type), bits)).isNaN();
  };
  return expected == actual || (isNaN(expected) && isNaN(actual));
}

/// Null unless the argument is a buffer that came back.
const Buffer* returned(ArrayRef<Bytes> buffers, const Launch& launch, size_t argument) {
  if (argument >= buffers.size() || buffers[argument].empty()) return nullptr;
  return std::get_if<Buffer>(&launch.args[argument]);
}

bool isOnlyRead(const llvm::Argument& parameter) {
  if (parameter.onlyReadsMemory()) return true;
  SetVector<const Value*> pointers;
  pointers.insert(&parameter);
  // NOLINTNEXTLINE(modernize-loop-convert): `pointers` grows as we go.
  for (size_t next = 0; next < pointers.size(); ++next)
    for (const User* user : pointers[next]->users()) {
      if (isa<GetElementPtrInst, AddrSpaceCastInst, PHINode, SelectInst>(user))
        pointers.insert(user);
      else if (!isa<LoadInst>(user))
        return false;
    }
  return true;
}

} // namespace

bool hasExpect(const Argument& argument) {
  const auto* buffer = std::get_if<Buffer>(&argument);
  return buffer && buffer->expect;
}

std::optional<WrongValue> firstUnexpected(ArrayRef<Bytes> buffers, const Launch& launch,
                                          const Function* kernel) {
  std::optional<WrongValue> first;
  for (unsigned argument = 0; argument < launch.args.size(); ++argument) {
    const Buffer* buffer = returned(buffers, launch, argument);
    if (!buffer || !buffer->expect || *buffer->expect == buffers[argument]) continue;
    unsigned size = sizeOf(buffer->type);
    for (uint64_t element = 0; element < buffer->count; ++element) {
      uint64_t expected = elementAt(*buffer->expect, element, size);
      uint64_t actual = elementAt(buffers[argument], element, size);
      if (isSame(buffer->type, expected, actual)) continue;
      if (first)
        ++first->otherElements;
      else
        first = {.argument = argument,
                 .buffer = kernel ? bufferName(*kernel, argument) : "",
                 .element = element,
                 .size = size,
                 .expected = ExpectedBits{expected},
                 .actual = actual};
    }
  }
  return first;
}

Comparison compareWithExpects(ArrayRef<Bytes> buffers, const Launch& launch) {
  Comparison comparison{.mismatch = firstUnexpected(buffers, launch, nullptr)};
  for (size_t argument = 0; argument < launch.args.size(); ++argument) {
    const Buffer* buffer = returned(buffers, launch, argument);
    if (!buffer) continue;
    if (buffer->expect) {
      comparison.writtenBits += 8 * buffer->size();
      comparison.comparedBits += 8 * buffer->size();
      continue;
    }
    Bytes initial = buffer->initialContents();
    unsigned size = sizeOf(buffer->type);
    for (uint64_t element = 0; element < buffer->count; ++element)
      if (elementAt(initial, element, size) != elementAt(buffers[argument], element, size))
        comparison.writtenBits += 8 * size;
  }
  return comparison;
}

bool expectsCoverAll(ArrayRef<Bytes> buffers, const Launch& launch, const Function& kernel) {
  return all_of(kernel.args(), [&](const llvm::Argument& parameter) {
    const Buffer* buffer = returned(buffers, launch, parameter.getArgNo());
    return !buffer || buffer->expect ||
           (isOnlyRead(parameter) && buffers[parameter.getArgNo()] == buffer->initialContents());
  });
}

} // namespace lanediff
