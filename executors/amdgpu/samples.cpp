#include "executors/amdgpu/samples.h"

#include "executors/amdgpu/isa/table.h"

#include <llvm/Support/FormatVariadic.h>

namespace lanediff::amdgpu {
namespace {

using emulation::Sample;
using llvm::formatv;

std::string registers(char bank, unsigned first, unsigned bits) {
  return bits == 64 ? formatv("{0}[{1}:{2}]", bank, first, first + 1).str()
                    : formatv("{0}{1}", bank, first).str();
}

/// A compiler puts no wait states into inline assembly, so the most that any pair needs are here.
std::string between(llvm::StringRef before, llvm::StringRef text, llvm::StringRef after) {
  return formatv("{0}\ns_nop 7\n{1}\ns_nop 7\n{2}", before, text, after);
}

Sample vectorSample(llvm::StringRef name, const VectorOp& op, const Family& family) {
  const char* vcc = family.waveSize == 64 ? "vcc" : "vcc_lo";
  bool isPacked = op.form == VectorOp::Form::Packed;
  Sample sample{.name = name.str(), .isApproximate = op.traits.approximate};
  bool isMixedHalf = op.form == VectorOp::Form::MixedLow || op.form == VectorOp::Form::MixedHigh;
  if (isFloat(op.result) || op.result == Type::PairF16 || op.result == Type::PairBF16) {
    sample.resultFormat = isMixedHalf || op.result == Type::PairF16 ? ieee::binary16
                          : op.result == Type::PairBF16             ? ieee::bfloat16
                                                                    : formatOf(op.result);
    sample.resultElements = isPacked || isMixedHalf || isPair(op.result) ? 2 : 1;
  }

  // RDNA names the half of a register that a 16-bit operand is.
  for (llvm::StringRef half : {"", ".l"}) {
    auto operand = [&](Type type, unsigned first) -> std::string {
      if (type == Type::Mask) return vcc;
      return registers('v', first, widthOf(type) << isPacked) +
             (widthOf(type) == 16 && op.form == VectorOp::Form::Plain ? half : "").str();
    };
    llvm::SmallVector<std::string> operands{operand(op.result, 0)};
    if (op.carries) operands.emplace_back(vcc);
    sample.sourceBits.clear();
    for (auto [index, type] :
         llvm::enumerate(llvm::ArrayRef(op.sources).take_front(op.sourceCount - op.accumulates))) {
      // The mask of v_div_fmas is not printed.
      if (type == Type::LaneId || index == maxSources - 1) continue;
      operands.push_back(operand(type, 2 + 2 * index));
      if (type != Type::Mask) sample.sourceBits.push_back(isPair(type) ? 16 : widthOf(type));
    }
    sample.spellings.push_back(between(formatv("v_cmp_ne_u32 {0}, 0, v8", vcc).str(),
                                       formatv("{0} {1}", name, llvm::join(operands, ", ")).str(),
                                       formatv("v_cndmask_b32 v8, 0, 1, {0}", vcc).str()));
  }
  return sample;
}

/// The table does not say which operands it takes, so each shape is offered to the assembler.
Sample scalarSample(llvm::StringRef name) {
  unsigned bits = name.ends_with("64") ? 64 : 32;
  Sample sample{.name = name.str(), .sourceBits = {bits, bits}, .isScalar = true};
  std::string in, out = "s_cselect_b32 s22, 1, 0\nv_mov_b32 v0, s20\nv_mov_b32 v1, s21\n"
                        "v_mov_b32 v8, s22";
  for (unsigned index = 0; index < 6; ++index)
    in += formatv("v_readfirstlane_b32 s{0}, v{1}\n", 20 + index, index);
  in += "v_readfirstlane_b32 vcc_lo, v8\ns_nop 7\ns_cmp_lg_u32 vcc_lo, 0";

  std::string result = registers('s', 20, bits), a = registers('s', 22, bits),
              b = registers('s', 24, bits);
  std::vector<std::vector<std::string>> shapes{
      {result, a, b},  {result, a}, {result, a, "s24"}, {result, "s22", "s24"},
      {result, "s22"}, {"s20", a},  {"s20", "0x8001"},  {"s20", "0x7001"}};
  if (name.contains("cmp")) shapes = {{a, b}, {a, "s24"}, {"s22", "0x7fff"}};
  for (const std::vector<std::string>& operands : shapes)
    sample.spellings.push_back(
        between(in, formatv("{0} {1}", name, llvm::join(operands, ", ")).str(), out));
  return sample;
}

} // namespace

std::vector<Sample> samples(const Family& family) {
  std::vector<Sample> all;
  for (const auto& [name, op] : Table::get().operations())
    if (op && !op->isScalar && !op->writesExec && !op->traits.relative)
      all.push_back(vectorSample(name, *op, family));

  Table scalars;
  addScalarInstructions(scalars);
  for (const auto& [name, op] : scalars.operations())
    if (!name.contains("exec") && !name.contains("movrel")) all.push_back(scalarSample(name));
  return all;
}

} // namespace lanediff::amdgpu
