#include "executors/amdgpu/disassembler.h"

#include "core/target.h"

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
  explicit Toolkit(llvm::StringRef processor)
      : subtarget(target.createMCSubtargetInfo(triple, processor, "")) {}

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

constexpr unsigned mostTexts = 1 << 16, longestEncoding = 12;

} // namespace

std::optional<Disassembly> disassemble(llvm::StringRef processor, llvm::ArrayRef<uint8_t> bytes) {
  static llvm::StringMap<Toolkit> toolkits;
  Toolkit& toolkit = toolkits.try_emplace(processor, processor).first->second;

  for (size_t size = 4; size <= std::min<size_t>(bytes.size(), longestEncoding); size += 4)
    if (auto known = toolkit.texts.find(llvm::toStringRef(bytes.take_front(size)));
        known != toolkit.texts.end())
      return Disassembly{known->second, bytes.take_front(size)};

  llvm::MCInst instruction;
  uint64_t size = 0;
  if (toolkit.decoder->getInstruction(instruction, size, bytes, 0, llvm::nulls()) !=
      llvm::MCDisassembler::Success)
    return std::nullopt;

  llvm::SmallString<160> text;
  llvm::raw_svector_ostream stream(text);
  toolkit.printer->printInst(&instruction, 0, "", *toolkit.subtarget, stream);
  Disassembly result{text.str().trim().str(), bytes.take_front(size)};
  if (toolkit.texts.size() == mostTexts) toolkit.texts.clear();
  toolkit.texts[llvm::toStringRef(result.encoding)] = result.text;
  return result;
}

} // namespace lanediff::amdgpu
