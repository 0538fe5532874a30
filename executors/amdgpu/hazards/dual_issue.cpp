#include "executors/amdgpu/hazards/dual_issue.h"

#include "executors/amdgpu/syntax.h"
#include "executors/emulation/trap.h"

#include <llvm/Support/FormatVariadic.h>

namespace lanediff::amdgpu::hazards {
namespace {

using Kind = Operand::Kind;

struct Half {
  explicit Half(llvm::StringRef text) {
    Syntax syntax(text);
    mnemonic = syntax.mnemonic;
    llvm::SmallVector<Operand, 4> operands;
    for (llvm::StringRef operand : syntax.operands) operands.push_back(parseOperand(operand));
    result = operands.front();
    llvm::copy(llvm::ArrayRef(operands).drop_front().take_front(ports.size()), ports.begin());
    if (mnemonic.contains("fmac") || mnemonic.contains("acc")) ports[2] = result;
  }

  llvm::StringRef mnemonic;
  Operand result;
  /// The constant of `fmamk` stands second, which leaves its last register on the third port.
  std::array<Operand, 3> ports;
};

[[noreturn]] void broken(llvm::StringRef name, const llvm::Twine& what) {
  throw emulation::Trap{
      Fault{.rule = Fault::Rule::Hazard,
            .what = llvm::formatv("hazard {0} (the manual's \"Dual Issue VALU\"): {1}", name, what),
            .hazard = name.str()}};
}

} // namespace

void checkDualIssue(llvm::StringRef text, const Kernel& kernel) {
  auto [first, second] = halvesOf(text);
  if (second.empty()) return;
  if (kernel.waveSize() != 32) broken("dual-issue-wave64", "dual issue in a wave of 64");
  Half x(first), y(second);
  Isa isa = kernel.family().isa;
  bool sharesReads = isa == Isa::Rdna4 || isa == Isa::Cdna5;
  if (sharesReads && x.mnemonic == "v_dual_mov_b32" && y.mnemonic == x.mnemonic)
    std::swap(y.ports[0], y.ports[2]);

  bool takesSeveralCycles = x.mnemonic.ends_with("f64");
  for (auto [port, a, b] : llvm::enumerate(x.ports, y.ports)) {
    if (a.kind != Kind::Vector || b.kind != Kind::Vector) continue;
    if (sharesReads && port < 2 && a.index == b.index && a.count == b.count) {
      takesSeveralCycles = true;
      continue;
    }
    // CDNA5's longer encoding has four banks on its third port too, and may share a read there.
    unsigned banks = port < 2 || isa == Isa::Cdna5 ? 4 : 2;
    if (a.index % banks == b.index % banks && (isa != Isa::Cdna5 || a.index != b.index))
      broken("dual-issue-bank", llvm::formatv("v{0} and v{1} are read through one port of one bank",
                                              a.index, b.index));
  }
  // RDNA4's manual asks it of every pair, but llvm-project pull 191264 only of these.
  if (!takesSeveralCycles) return;
  for (const Operand& source : y.ports)
    if (source.kind == Kind::Vector && source.index < x.result.index + x.result.count &&
        x.result.index < source.index + source.count)
      broken("dual-issue-dependency", "the first half overwrites a source of the second");
}

} // namespace lanediff::amdgpu::hazards
