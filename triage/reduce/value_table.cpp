// Learns each value by running a copy of the kernel that stores them all.
#include "core/binding.h"
#include "oracles/reference/interpreter.h"
#include "triage/reduce/candidate.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

constexpr uint64_t mostElements = 1 << 22;

Rows rowsIn(const Bytes& bytes, Type* type) {
  unsigned storedWidth = storageFor(type)->getScalarSizeInBits();
  Rows rows;
  for (size_t row = 0; row < bytes.size(); row += strideOf(type))
    for (unsigned lane = 0; lane < lanesOf(type); ++lane) {
      APInt value(storedWidth, 0);
      LoadIntFromMemory(value, &bytes[row + lane * storedWidth / 8], storedWidth / 8);
      rows.push_back(value.trunc(type->getScalarSizeInBits()));
    }
  return rows;
}

std::vector<Rows> record(const Case& testCase, const ValueTable& valueTable) {
  Candidate candidate(testCase, valueTable, {});
  std::vector<Value*> values;
  append_range(values, make_pointer_range(candidate.kernel().args()));
  append_range(values, make_pointer_range(instructions(candidate.kernel())));
  std::vector<Rows> rows(values.size());

  std::vector<std::pair<size_t, Type*>> stored;
  uint64_t elements = 0;
  for (auto [position, value] : enumerate(values)) {
    auto* instruction = dyn_cast<Instruction>(value);
    if (!isNumeric(value->getType()) || (instruction && instruction->isTerminator())) continue;
    elements += candidate.threads() * lanesOf(value->getType());
    if (elements > mostElements) break;
    candidate.output(value);
    stored.emplace_back(position, value->getType());
  }

  Case probe = std::move(candidate).finish();
  if (verifyModule(*probe.module)) return rows;
  Expected<Dispatch> dispatch = bind(probe.launch, probe.kernel());
  if (!dispatch) {
    consumeError(dispatch.takeError());
    return rows;
  }
  reference::Interpretation run = reference::interpret(probe.kernel(), *dispatch);
  if (run.failure) return rows;
  for (const auto& [entry, buffer] :
       zip(stored, ArrayRef(run.expectation.buffers).take_back(stored.size())))
    rows[entry.first] = rowsIn(buffer.contents.bytes(), entry.second);
  return rows;
}

} // namespace

const Rows* ValueTable::at(size_t position) const {
  if (!rows) rows = record(testCase, *this);
  return (*rows)[position].empty() ? nullptr : &(*rows)[position];
}

} // namespace lanediff::triage
