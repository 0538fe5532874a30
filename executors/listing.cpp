#include "executors/listing.h"

#include "executors/amdgpu/disassembler.h"
#include "formats/code_file.h"

#include <llvm/Object/ELFObjectFile.h>

using namespace llvm;

namespace lanediff {
namespace {

void list(raw_ostream& out, const Target& target, ArrayRef<uint8_t> bytes, uint64_t address) {
  while (!bytes.empty()) {
    std::optional<amdgpu::Disassembly> instruction = amdgpu::disassemble(target.processor, bytes);
    size_t size = instruction ? instruction->encoding.size() : std::min<size_t>(4, bytes.size());
    out << formatv("  {0:x4}  {1}\n", address,
                   instruction ? instruction->text : "undecodable: " + toHex(bytes.slice(0, size)));
    bytes = bytes.drop_front(size);
    address += size;
  }
}

Error list(raw_ostream& out, const Code& code) {
  Expected<Target> target = targetOf(code);
  if (!target) return target.takeError();
  auto file = object::ELF64LEObjectFile::create({code.bytes, ""});
  if (!file) return file.takeError();
  for (object::ELFSymbolRef symbol : file->symbols()) {
    if (symbol.getELFType() != ELF::STT_FUNC) continue;
    std::optional section = expectedToOptional(symbol.getSection());
    std::optional name = expectedToOptional(symbol.getName());
    std::optional address = expectedToOptional(symbol.getAddress());
    if (!section || !name || !address || *section == file->section_end()) continue;
    Expected<StringRef> contents = (*section)->getContents();
    if (!contents) return contents.takeError();
    StringRef body = contents->substr(*address - (*section)->getAddress(), symbol.getSize());
    list(out << *name << ":\n", *target, arrayRefFromStringRef(body), *address);
  }
  return Error::success();
}

} // namespace

std::string listingOf(const Code& code) {
  if (code.backend == Backend::NVPTX) return code.bytes;
  std::string text;
  raw_string_ostream out(text);
  if (Error error = list(out, code)) out << "no listing: " << toString(std::move(error)) << '\n';
  return text;
}

} // namespace lanediff
