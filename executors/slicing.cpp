#include "executors/slicing.h"

#include "executors/amdgpu/slicing.h"
#include "executors/decoding.h"
#include "executors/ptx/slicing.h"

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ObjectFile.h>

using namespace llvm;

namespace lanediff {
namespace {

std::vector<Position> positionsIn(const Code& code) {
  std::vector<Position> positions;
  decoded::Functions functions = decode(code);
  if (auto* list = std::get_if<std::vector<decoded::Function>>(&functions))
    for (decoded::Function& function : *list)
      for (decoded::Instruction& instruction : function.instructions)
        positions.push_back(std::move(instruction.position));
  return positions;
}

std::vector<unsigned> linesInPtx(StringRef text, ArrayRef<Position> positions) {
  std::vector<unsigned> byLineOfText{0}, lines;
  for (StringRef line : split(text, '\n')) {
    byLineOfText.push_back(byLineOfText.back());
    // .loc FILE LINE COLUMN
    if (auto [directive, rest] = getToken(line); directive == ".loc")
      to_integer(getToken(getToken(rest).second).first, byLineOfText.back());
  }
  for (const Position& position : positions)
    lines.push_back(byLineOfText.at(position.line.value_or(0)));
  return lines;
}

std::vector<unsigned> linesInCodeObject(StringRef bytes, ArrayRef<Position> positions) {
  std::vector<unsigned> lines;
  auto file = expectedToOptional(object::ObjectFile::createObjectFile({bytes, ""}));
  if (!file) return lines;
  std::unique_ptr<DWARFContext> context =
      DWARFContext::create(**file, DWARFContext::ProcessDebugRelocations::Process, nullptr, "",
                           consumeError, consumeError);
  for (const Position& position : positions)
    lines.push_back(context->getLineInfoForAddress({*position.offset}).value_or(DILineInfo()).Line);
  return lines;
}

} // namespace

Slice slice(const Code& code, const Target& target, const Dispatch& dispatch,
            const RunOptions& options, const Watched& watched) {
  auto run = [&](const Watched& what) {
    return code.backend == Backend::NVPTX
               ? ptx::slice(code.bytes, dispatch, options, what)
               : amdgpu::slice(code.bytes, target, dispatch, options, what);
  };
  Slice all = run(watched);
  if (!all.hasForgotten) return all;
  // The work of other warps may be what pushed the past of this one out.
  Watched alone = watched;
  alone.isAlone = true;
  Slice own = run(alone);
  own.isCut = true;
  return own.steps.size() > all.steps.size() ? own : all;
}

std::vector<unsigned> sourceLines(const Code& code, const Code& annotated) {
  std::vector<Position> positions = positionsIn(annotated);
  if (!std::ranges::equal(positionsIn(code), positions, {}, &Position::instruction,
                          &Position::instruction))
    return {};
  return code.backend == Backend::NVPTX ? linesInPtx(annotated.bytes, positions)
                                        : linesInCodeObject(annotated.bytes, positions);
}

} // namespace lanediff
