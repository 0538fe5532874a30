#include "executors/amdgpu/decoding.h"

#include "executors/amdgpu/counting.h"
#include "executors/amdgpu/disassembler.h"
#include "executors/amdgpu/isa/table.h"

#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Support/Endian.h>

using namespace llvm;

namespace lanediff::amdgpu {
namespace {

using decoded::Flow;

decoded::Operand kindOf(StringRef text) {
  using Kind = decoded::Operand::Kind;
  Operand operand;
  try {
    operand = parseOperand(text);
  } catch (const emulation::Trap&) {
    return {};
  }
  decoded::Operand kind{.kind =
                            operand.kind == Operand::Kind::Constant ? Kind::Constant : Kind::Other,
                        .negated = operand.negated,
                        .absolute = operand.absolute,
                        .signExtended = operand.signExtended,
                        .isHighHalf = operand.isHighHalf};
  if (std::optional<decoded::Registers> registers = registersOf(operand)) {
    kind.kind = Kind::Register;
    kind.file = registers->file;
    kind.width = 32 * registers->count;
  }
  return kind;
}

void addSyntax(decoded::Instruction& instruction, const Syntax& syntax) {
  if (instruction.mnemonic.empty())
    instruction.mnemonic = syntax.mnemonic;
  else
    instruction.opcode += " :: ";
  instruction.opcode += (syntax.mnemonic + syntax.suffix).str();
  for (StringRef operand : syntax.operands) instruction.operands.push_back(kindOf(operand));
  for (auto [name, value] : syntax.modifiers)
    instruction.modifiers.push_back({name.str(), value.str()});
}

class Decoder {
public:
  Decoder(const Target& target, uint32_t elfFlags) : target(target) {
    if (isEmulated(target)) kernel.emplace(Kernel::withAllRegisters(target, elfFlags));
  }

  decoded::Function decode(const FunctionBytes& source) const {
    decoded::Function function{source.name.str()};
    std::vector<uint64_t> starts, targets;
    // LLVM sets them back at the end of each basic block, so the order of the text gives them.
    u8 registerMsbs = 0;
    for (uint64_t at = 0; at < source.bytes.size();) {
      ArrayRef<uint8_t> rest = source.bytes.drop_front(at);
      decoded::Instruction& instruction = function.instructions.emplace_back();
      instruction.position.offset = source.address + at;
      starts.push_back(at);
      std::optional<Disassembly> found = disassemble(target, rest);
      if (found && registerMsbs) found->text = withRegisterMsbs(found->text, registerMsbs);
      if (found && found->text.starts_with("s_set_vgpr_msb")) registerMsbs = std::rotl(rest[0], 2);
      // An erratum, which isa/modes.cpp describes.
      if (found && found->text.starts_with("s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE") &&
          target.hasFeature("setreg-vgpr-msb-fixup"))
        registerMsbs = support::endian::read32le(&rest[4]) >> 12;
      if (found)
        describe(instruction, *found);
      else
        instruction.effects.flow = Flow::Indirect;
      at += found ? found->encoding.size() : 4;
      // A branch has its distance in dwords in the low half of its encoding.
      targets.push_back(found ? at + 4 * i16(support::endian::read16le(rest.data())) : 0);
    }

    for (auto [index, instruction] : enumerate(function.instructions)) {
      Flow flow = instruction.effects.flow;
      if (is_contained({Flow::Next, Flow::Branch, Flow::Call}, flow) && index + 1 < starts.size())
        instruction.successors.push_back(index + 1);
      if (flow != Flow::Jump && flow != Flow::Branch) continue;
      if (auto start = lower_bound(starts, targets[index]);
          start != starts.end() && *start == targets[index])
        instruction.successors.push_back(start - starts.begin());
      else
        instruction.effects.flow = Flow::Indirect;
    }
    return function;
  }

private:
  void describe(decoded::Instruction& instruction, const Disassembly& source) const {
    instruction.position.instruction = source.text;
    auto [first, second] = halvesOf(source.text);
    addSyntax(instruction, Syntax(first));
    if (!second.empty()) addSyntax(instruction, Syntax(second));
    instruction.isModelled = binds(source, instruction.effects);
    if (instruction.isModelled) return;
    instruction.effects = describedByLlvm(target, source.encoding);
    if (kernel) countAccesses(instruction.effects, kernel->family());
  }

  bool binds(const Disassembly& source, decoded::Effects& effects) const {
    try {
      return kernel && Table::get().bind(source.text, source.encoding, *kernel, effects).run;
    } catch (const emulation::Trap&) {
      return false;
    }
  }

  const Target& target;
  std::optional<Kernel> kernel;
};

} // namespace

Expected<std::vector<FunctionBytes>> functionsIn(StringRef codeObject) {
  auto file = object::ELF64LEObjectFile::create({codeObject, ""});
  if (!file) return file.takeError();
  std::vector<FunctionBytes> functions;
  for (object::ELFSymbolRef symbol : file->symbols()) {
    std::optional type = expectedToOptional(symbol.getType());
    if (type != object::SymbolRef::ST_Function) continue;
    std::optional section = expectedToOptional(symbol.getSection());
    std::optional name = expectedToOptional(symbol.getName());
    std::optional address = expectedToOptional(symbol.getAddress());
    if (!section || !name || !address || *section == file->section_end()) continue;
    Expected<StringRef> contents = (*section)->getContents();
    if (!contents) return contents.takeError();
    StringRef body = contents->substr(*address - (*section)->getAddress(), symbol.getSize());
    functions.push_back({*name, *address, arrayRefFromStringRef(body)});
  }
  return functions;
}

decoded::Functions decode(StringRef codeObject, const Target& target) {
  Expected<std::vector<FunctionBytes>> sources = functionsIn(codeObject);
  if (!sources)
    return RejectedCode{Tool::Emulator, "malformed code object: " + toString(sources.takeError())};
  Decoder decoder(target, cantFail(object::ELF64LEFile::create(codeObject)).getHeader().e_flags);
  std::vector<decoded::Function> functions;
  for (const FunctionBytes& source : *sources) functions.push_back(decoder.decode(source));
  return functions;
}

} // namespace lanediff::amdgpu
