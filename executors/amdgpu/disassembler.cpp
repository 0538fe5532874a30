#include "executors/amdgpu/disassembler.h"

#include "core/target.h"
#include "executors/amdgpu/syntax.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/Regex.h>

namespace lanediff::amdgpu {
namespace {

const llvm::Target& targetFor(const llvm::Triple& triple) {
  initializeBackends();
  std::string error;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, error);
  if (!target) llvm::reportFatalInternalError(error.c_str());
  return *target;
}

struct Toolkit {
  explicit Toolkit(const Target& own)
      : subtarget(target.createMCSubtargetInfo(triple, own.processor,
                                               own.isWave64 ? "+wavefrontsize64" : "")) {}

  llvm::Triple triple{"amdgcn-amd-amdhsa"};
  const llvm::Target& target = targetFor(triple);
  llvm::MCTargetOptions options;
  std::unique_ptr<llvm::MCSubtargetInfo> subtarget;
  std::unique_ptr<llvm::MCRegisterInfo> registers{target.createMCRegInfo(triple)};
  std::unique_ptr<llvm::MCAsmInfo> asmInfo{target.createMCAsmInfo(*registers, triple, options)};
  std::unique_ptr<llvm::MCInstrInfo> instructions{target.createMCInstrInfo()};
  llvm::MCContext context{triple, asmInfo.get(), registers.get(), subtarget.get()};
  std::unique_ptr<llvm::MCDisassembler> decoder{target.createMCDisassembler(*subtarget, context)};
  std::unique_ptr<llvm::MCInstPrinter> printer{
      target.createMCInstPrinter(triple, 0, *asmInfo, *instructions, *registers)};
  /// By encoding, none of which is the start of another. LLVM's decoder is slow.
  llvm::StringMap<std::string> texts;
};

constexpr unsigned longestEncoding = 16;

/// By processor, for waves of the default size and of 64.
std::array<llvm::StringMap<Toolkit>, 2>& allToolkits() {
  static std::array<llvm::StringMap<Toolkit>, 2> toolkits;
  return toolkits;
}

Toolkit& toolkitFor(const Target& target) {
  return allToolkits()[target.isWave64].try_emplace(target.processor, target).first->second;
}

/// The limit is on all processors together.
void makeRoomForText() {
  constexpr unsigned mostTexts = 1 << 17;
  static unsigned texts = 0;
  if (++texts % mostTexts != 0) return;
  for (llvm::StringMap<Toolkit>& toolkits : allToolkits())
    for (auto& entry : toolkits) entry.second.texts.clear();
}

/// From a name such as `VGPR4_VGPR5`, `VGPR4_HI16` or `EXEC_LO`.
std::optional<decoded::Registers> registersNamed(llvm::StringRef name) {
  using decoded::File;
  for (auto [bank, file] :
       {std::pair("SGPR", File::Scalar), {"VGPR", File::Vector}, {"AGPR", File::Accumulator}}) {
    llvm::StringRef rest = name;
    if (uint32_t first = 0; rest.consume_front(bank) && !rest.consumeInteger(10, first))
      return decoded::Registers{file, first, uint32_t(name.count(bank))};
  }
  if (uint32_t first = 0; name.consume_front("TTMP") && !name.consumeInteger(10, first))
    return decoded::Registers{File::Scalar, ttmp0 + first, uint32_t(name.count("TTMP") + 1)};
  if (name.consume_front("FLAT_SCR"))
    return decoded::Registers{File::Scalar, flatScratch + name.starts_with("_HI"),
                              name.starts_with("_HI") || name.starts_with("_LO") ? 1U : 2U};
  auto [stem, half] = name.split('_');
  for (auto [own, file] : {std::pair("VCC", File::Vcc), {"EXEC", File::Exec}})
    if (stem == own) return decoded::Registers{file, half == "HI", half.empty() ? 2U : 1U};
  for (auto [own, file] : {std::pair("M0", File::M0), {"SCC", File::Scc}, {"MODE", File::Mode}})
    if (stem == own) return decoded::Registers{file};
  return std::nullopt;
}

/// LLVM has waits and barriers load and store too, so only the name tells what reaches memory.
std::optional<decoded::Space> spaceOf(llvm::StringRef text) {
  using enum decoded::Space;
  constexpr std::pair<llvm::StringLiteral, decoded::Space> prefixes[] = {
      {"flat_", Generic},      {"global_", Global},    {"buffer_", Buffer},
      {"tbuffer_", Buffer},    {"image_", Global},     {"scratch_", Private},
      {"ds_", Shared},         {"s_load_", Constant},  {"s_store_", Constant},
      {"s_buffer_", Constant}, {"s_atomic_", Constant}};
  for (auto [prefix, space] : prefixes)
    if (text.starts_with(prefix)) return space;
  return std::nullopt;
}

decoded::Flow flowOf(const llvm::MCInstrDesc& description, llvm::StringRef text) {
  using enum decoded::Flow;
  if (text.starts_with("s_endpgm")) return End;
  if (description.isCall()) return Call;
  if (description.isIndirectBranch() || description.isReturn()) return Indirect;
  if (description.isBranch()) return description.isBarrier() ? Jump : Branch;
  return Next;
}

std::optional<Disassembly> decode(Toolkit& toolkit, llvm::ArrayRef<uint8_t> bytes) {
  llvm::MCInst instruction;
  uint64_t size = 0;
  if (toolkit.decoder->getInstruction(instruction, size, bytes, 0, llvm::nulls()) !=
      llvm::MCDisassembler::Success)
    return std::nullopt;
  llvm::SmallString<160> text;
  llvm::raw_svector_ostream stream(text);
  toolkit.printer->printInst(&instruction, 0, "", *toolkit.subtarget, stream);
  return Disassembly{text.str().trim().str(), bytes.take_front(size)};
}

/// LLVM 22's decoder takes a small constant K of `v_fmaak` and its kin for the number of an inline
/// constant, so that 0xf2 becomes 1.0. It is shown another one, which is then put right.
void restoreSmallLiteral(Toolkit& toolkit, Disassembly& decoded) {
  using namespace llvm::support;
  static const llvm::Regex hasK("_(fma|mad)[am]k_");
  constexpr uint32_t placeholder = 0x7b5d;
  uint32_t literal = endian::read32le(decoded.encoding.take_back(4).data());
  if (literal > UINT8_MAX || decoded.text.find("k_f64") != std::string::npos ||
      !hasK.match(decoded.text))
    return;
  llvm::SmallVector<uint8_t> other(decoded.encoding);
  endian::write32le(other.end() - 4, placeholder);
  auto hex = [](uint32_t value) { return "0x" + llvm::utohexstr(value, /*LowerCase=*/true); };
  std::string text = decode(toolkit, other)->text, mark = hex(placeholder);
  decoded.text =
      llvm::join(llvm::SmallVector<llvm::StringRef>(llvm::split(text, mark)), hex(literal));
}

} // namespace

decoded::Effects describedByLlvm(const Target& target, llvm::ArrayRef<uint8_t> encoding) {
  Toolkit& toolkit = toolkitFor(target);
  llvm::MCInst instruction;
  uint64_t size = 0;
  std::optional<Disassembly> source = disassemble(target, encoding);
  if (!source || toolkit.decoder->getInstruction(instruction, size, encoding, 0, llvm::nulls()) !=
                     llvm::MCDisassembler::Success)
    return {.flow = decoded::Flow::Indirect};
  const llvm::MCInstrDesc& description = toolkit.instructions->get(instruction.getOpcode());

  decoded::Effects effects{.flow = flowOf(description, source->text)};
  auto note = [&](llvm::MCRegister number, bool isWritten) {
    std::optional<decoded::Registers> registers =
        registersNamed(toolkit.registers->getName(number));
    if (registers && isWritten) effects.write(*registers);
    if (registers && !isWritten) effects.read(*registers);
  };
  for (auto [index, operand] : llvm::enumerate(instruction))
    if (operand.isReg()) note(operand.getReg(), index < description.getNumDefs());
  for (llvm::MCPhysReg number : description.implicit_uses()) note(number, false);
  for (llvm::MCPhysReg number : description.implicit_defs()) note(number, true);

  using enum decoded::Access::Kind;
  bool loads = description.mayLoad(), stores = description.mayStore();
  if (std::optional<decoded::Space> space = spaceOf(source->text); space && (loads || stores))
    effects.accesses.push_back({loads && stores ? Update : loads ? Load : Store, *space});
  return effects;
}

std::optional<Disassembly> disassemble(const Target& target, llvm::ArrayRef<uint8_t> bytes) {
  Toolkit& toolkit = toolkitFor(target);
  for (size_t size = 4; size <= std::min<size_t>(bytes.size(), longestEncoding); size += 4)
    if (auto known = toolkit.texts.find(llvm::toStringRef(bytes.take_front(size)));
        known != toolkit.texts.end())
      return Disassembly{known->second, bytes.take_front(size)};

  std::optional<Disassembly> result = decode(toolkit, bytes);
  if (!result) return result;
  restoreSmallLiteral(toolkit, *result);
  makeRoomForText();
  toolkit.texts[llvm::toStringRef(result->encoding)] = result->text;
  return result;
}

} // namespace lanediff::amdgpu
