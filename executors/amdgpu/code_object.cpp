#include "executors/amdgpu/code_object.h"

#include "executors/emulation/trap.h"

#include <llvm/BinaryFormat/MsgPackDocument.h>
#include <llvm/Object/ELF.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/MemoryBuffer.h>

namespace lanediff::amdgpu {
namespace {

using emulation::invalidCode;
using emulation::unsupported;
using llvm::msgpack::DocNode;
using Elf = llvm::object::ELF64LEFile;
namespace elf = llvm::ELF;

constexpr uint64_t largestImage = uint64_t{256} << 20;
constexpr uint64_t largestKernarg = uint64_t{1} << 20;

template <class T> T valid(llvm::Expected<T> value) {
  if (!value) invalidCode("malformed code object: " + toString(value.takeError()));
  return std::move(*value);
}

bool fits(uint64_t offset, uint64_t size, uint64_t limit) {
  return offset <= limit && size <= limit - offset;
}

const Processor& processorOf(uint32_t elfFlags) {
  if (const Processor* processor = Processor::withElfMachine(elfFlags & elf::EF_AMDGPU_MACH))
    return *processor;
  unsupported("the emulator runs only the families of " + llvm::join(oneOfEachFamily(), ", "));
}

bool mayUseEcc(uint32_t elfFlags) {
  return llvm::is_contained(
      {elf::EF_AMDGPU_FEATURE_SRAMECC_ANY_V4, elf::EF_AMDGPU_FEATURE_SRAMECC_ON_V4},
      elfFlags & elf::EF_AMDGPU_FEATURE_SRAMECC_V4);
}

bool mayReplay(uint32_t elfFlags) {
  return llvm::is_contained(
      {elf::EF_AMDGPU_FEATURE_XNACK_ANY_V4, elf::EF_AMDGPU_FEATURE_XNACK_ON_V4},
      elfFlags & elf::EF_AMDGPU_FEATURE_XNACK_V4);
}

DocNode field(DocNode map, llvm::StringRef key, llvm::msgpack::Type type) {
  if (map.isMap()) {
    auto found = map.getMap().find(key);
    if (found != map.getMap().end() && found->second.getKind() == type) return found->second;
  }
  invalidCode("the code object's metadata has no valid " + key);
}

uint64_t numberField(DocNode map, llvm::StringRef key) {
  return field(map, key, llvm::msgpack::Type::UInt).getUInt();
}

llvm::StringRef textField(DocNode map, llvm::StringRef key) {
  return field(map, key, llvm::msgpack::Type::String).getString();
}

llvm::msgpack::ArrayDocNode listField(DocNode map, llvm::StringRef key) {
  return field(map, key, llvm::msgpack::Type::Array).getArray();
}

class Loader {
public:
  explicit Loader(llvm::StringRef bytes) : file(valid(Elf::create(bytes))) {}

  CodeObject load() {
    checkHeader();
    processor = &processorOf(file.getHeader().e_flags);
    for (const Elf::Elf_Phdr& segment : valid(file.program_headers()))
      if (segment.p_type == elf::PT_LOAD) addSegment(segment);
    forEachSection(elf::SHT_DYNSYM, &Loader::readSymbols);
    forEachSection(elf::SHT_RELA, &Loader::readRelocations);
    forEachSection(elf::SHT_NOTE, &Loader::readNotes);
    return std::move(object);
  }

private:
  void checkHeader() const {
    const Elf::Elf_Ehdr& header = file.getHeader();
    if (!header.checkMagic() || header.getFileClass() != elf::ELFCLASS64 ||
        header.e_machine != elf::EM_AMDGPU ||
        header.e_ident[elf::EI_OSABI] != elf::ELFOSABI_AMDGPU_HSA)
      invalidCode("not an AMDGPU HSA code object");
    if (header.e_type != elf::ET_DYN) invalidCode("the code object is not linked");
    unsigned version = header.e_ident[elf::EI_ABIVERSION];
    if (version != elf::ELFABIVERSION_AMDGPU_HSA_V5 && version != elf::ELFABIVERSION_AMDGPU_HSA_V6)
      // Version 2 has the number 0.
      unsupported("code object version " + std::to_string(version + 2) +
                  "; the emulator knows 5 and 6");
  }

  void forEachSection(unsigned type, void (Loader::*read)(const Elf::Elf_Shdr&)) {
    for (const Elf::Elf_Shdr& section : valid(file.sections()))
      if (section.sh_type == type) (this->*read)(section);
  }

  void addSegment(const Elf::Elf_Phdr& segment) {
    llvm::ArrayRef<uint8_t> contents = valid(file.getSegmentContents(segment));
    uint64_t start = segment.p_vaddr, size = segment.p_memsz;
    if (contents.size() > size || start < object.image.size())
      invalidCode("the code object's segments overlap");
    if (!fits(start, size, largestImage)) unsupported("a code object of over 256 MiB");
    object.image.resize(start + size);
    llvm::copy(contents, object.image.data() + start);
    object.alignment = std::max<uint64_t>(object.alignment, segment.p_align);
    if (segment.p_flags & elf::PF_W) object.firstWritable = std::min(object.firstWritable, start);
    if (segment.p_flags & elf::PF_X) {
      if (object.textEnd) unsupported("a code object with several executable segments");
      object.textStart = start;
      object.textEnd = start + size;
    }
  }

  void readSymbols(const Elf::Elf_Shdr& section) {
    symbols = valid(file.symbols(&section));
    symbolNames = valid(file.getStringTableForSymtab(section));
    for (const Elf::Elf_Sym& symbol : symbols)
      if (symbol.isDefined()) definitions[valid(symbol.getName(symbolNames))] = symbol.st_value;
  }

  void readRelocations(const Elf::Elf_Shdr& section) {
    for (const Elf::Elf_Rela& relocation : valid(file.relas(section))) {
      uint32_t type = relocation.getType(/*isMips64EL=*/false);
      uint64_t target = relocation.r_addend;
      if (type == elf::R_AMDGPU_ABS64)
        target += valueOfSymbol(relocation.getSymbol(/*isMips64EL=*/false));
      else if (type != elf::R_AMDGPU_RELATIVE64)
        unsupported("the dynamic relocation " + file.getRelocationTypeName(type));
      if (!fits(relocation.r_offset, sizeof target, object.image.size()))
        invalidCode("a relocation lies outside the code object");
      object.relocations.push_back({relocation.r_offset, target});
    }
  }

  uint64_t valueOfSymbol(uint32_t index) const {
    if (index >= symbols.size()) invalidCode("a relocation names no symbol");
    const Elf::Elf_Sym& symbol = symbols[index];
    if (symbol.isUndefined() || symbol.isAbsolute())
      unsupported("the code object does not define " + valid(symbol.getName(symbolNames)));
    return symbol.st_value;
  }

  void readNotes(const Elf::Elf_Shdr& section) {
    llvm::Error error = llvm::Error::success();
    llvm::StringRef metadata;
    for (const Elf::Elf_Note note : file.notes(section, error))
      if (note.getType() == elf::NT_AMDGPU_METADATA) metadata = note.getDescAsStringRef(4);
    if (error) invalidCode("malformed code object: " + toString(std::move(error)));
    if (metadata.empty()) return;

    llvm::msgpack::Document document;
    checkMapKeys(metadata);
    if (!document.readFromBlob(metadata, /*Multi=*/false))
      invalidCode("the code object's metadata is not MessagePack");
    for (DocNode kernel : listField(document.getRoot(), "amdhsa.kernels")) addKernel(kernel);
  }

  /// Document cannot order keys that are maps or arrays, and does not check for them.
  static void checkMapKeys(llvm::StringRef metadata) {
    struct Level {
      uint64_t itemsLeft;
      bool isMap;
    };
    using llvm::msgpack::Type;
    std::vector<Level> open{{1, false}};
    llvm::msgpack::Reader reader(metadata);
    for (llvm::msgpack::Object item; !open.empty() && valid(reader.read(item));) {
      bool isKey = open.back().isMap && open.back().itemsLeft % 2 == 0;
      if (isKey && item.Kind != Type::String) invalidCode("a metadata key is not a string");
      --open.back().itemsLeft;
      if (item.Kind == Type::Map) open.push_back({2 * item.Length, true});
      if (item.Kind == Type::Array) open.push_back({item.Length, false});
      while (!open.empty() && open.back().itemsLeft == 0) open.pop_back();
    }
  }

  void addKernel(DocNode metadata) {
    Kernel kernel{.name = textField(metadata, ".name").str(),
                  .processor = *processor,
                  .mayUseEcc = mayUseEcc(file.getHeader().e_flags),
                  .mayReplay = mayReplay(file.getHeader().e_flags),
                  .kernargSize = numberField(metadata, ".kernarg_segment_size"),
                  .maxWorkgroupSize = numberField(metadata, ".max_flat_workgroup_size")};
    if (kernel.kernargSize > largestKernarg) unsupported("kernel arguments of over 1 MiB");

    auto symbol = definitions.find(textField(metadata, ".symbol"));
    if (symbol == definitions.end() ||
        !fits(symbol->second, sizeof kernel.descriptor, object.image.size()))
      invalidCode("kernel " + kernel.name + " has no descriptor");
    kernel.descriptorOffset = symbol->second;
    std::memcpy(&kernel.descriptor, &object.image[symbol->second], sizeof kernel.descriptor);

    if (metadata.getMap().find(".args") != metadata.getMap().end()) {
      for (DocNode arg : listField(metadata, ".args")) {
        kernel.args.push_back({textField(arg, ".value_kind").str(), numberField(arg, ".offset"),
                               numberField(arg, ".size")});
        if (!fits(kernel.args.back().offset, kernel.args.back().size, kernel.kernargSize))
          invalidCode("an argument of " + kernel.name + " lies outside its kernarg segment");
      }
    }
    object.kernels.push_back(std::move(kernel));
  }

  Elf file;
  const Processor* processor = nullptr;
  Elf::Elf_Sym_Range symbols;
  llvm::StringRef symbolNames;
  llvm::StringMap<uint64_t> definitions;
  CodeObject object;
};

} // namespace

Kernel Kernel::withAllRegisters(const Target& target, uint32_t elfFlags) {
  using namespace llvm::amdhsa;
  return {.processor = *Processor::named(target.processor),
          .mayUseEcc = amdgpu::mayUseEcc(elfFlags),
          .descriptor = {
              .compute_pgm_rsrc3 = COMPUTE_PGM_RSRC3_GFX90A_ACCUM_OFFSET,
              .compute_pgm_rsrc1 = COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT,
              .kernel_code_properties = uint16_t(
                  target.waveSize() == 32 ? KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32 : 0)}};
}

unsigned Kernel::waveSize() const {
  return descriptor.kernel_code_properties &
                 llvm::amdhsa::KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32
             ? 32
             : 64;
}

bool Kernel::sharesCacheInGroup() const {
  using namespace llvm::amdhsa;
  if (!family().caches.isSharedByGroup)
    return !(descriptor.compute_pgm_rsrc1 & COMPUTE_PGM_RSRC1_GFX10_PLUS_WGP_MODE);
  return family().accumulators != Family::Accumulators::Shared ||
         !(descriptor.compute_pgm_rsrc3 & COMPUTE_PGM_RSRC3_GFX90A_TG_SPLIT);
}

unsigned Kernel::vectorRegisters() const {
  unsigned granules =
      1 + AMDHSA_BITS_GET(descriptor.compute_pgm_rsrc1,
                          llvm::amdhsa::COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT);
  unsigned files = family().accumulators == Family::Accumulators::Apart ? 2 : 1;
  return files * granules * family().registerGranule * family().waveSize / waveSize();
}

unsigned Kernel::firstAccumulator() const {
  if (family().accumulators == Family::Accumulators::None) return vectorRegisters();
  if (family().accumulators == Family::Accumulators::Apart) return vectorRegisters() / 2;
  unsigned offset = 4 * (1 + AMDHSA_BITS_GET(descriptor.compute_pgm_rsrc3,
                                             llvm::amdhsa::COMPUTE_PGM_RSRC3_GFX90A_ACCUM_OFFSET));
  return std::min(offset, vectorRegisters());
}

CodeObject CodeObject::load(llvm::StringRef file) {
  // The ELF reader needs its input aligned.
  auto aligned = llvm::MemoryBuffer::getMemBufferCopy(file);
  return Loader(aligned->getBuffer()).load();
}

void CodeObject::relocate(llvm::MutableArrayRef<uint8_t> copy, uint64_t address) const {
  for (auto [place, target] : relocations)
    llvm::support::endian::write64le(&copy[place], address + target);
}

} // namespace lanediff::amdgpu
