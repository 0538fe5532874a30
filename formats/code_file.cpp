#include "formats/code_file.h"

#include "formats/files.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/ELF.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff {
namespace {

Expected<Target> targetOfCodeObject(StringRef bytes) {
  Expected<object::ELF64LEFile> elf = object::ELF64LEFile::create(bytes);
  if (!elf) return elf.takeError();
  const auto& header = elf->getHeader();
  if (header.e_machine != ELF::EM_AMDGPU) return createStringError("not an AMDGPU code object");
  if (header.e_type != ELF::ET_DYN)
    return createStringError("the object is not linked; run `ld.lld -shared` on it");
  // The metadata's amdhsa.target, without the features that may follow the processor.
  StringRef processor = bytes.split("amdgcn-amd-amdhsa--").second.take_while([](char c) {
    return isAlnum(c) || c == '-';
  });
  if (processor.empty()) return createStringError("the code object is not for HSA");
  Expected<Target> target = Target::parse(processor);
  // In the metadata's MessagePack, a small number follows its key as one byte.
  if (target && target->hasTwoWaveSizes()) target->isWave64 = bytes.contains(".wavefront_size\x40");
  return target;
}

} // namespace

Expected<Code> readCode(StringRef path) {
  Expected<std::string> contents = readFile(path);
  if (!contents) return contents.takeError();
  if (StringRef(*contents).starts_with(ELF::ElfMagic)) return Code{Backend::AMDGPU, *contents};
  Expected<StringRef> text = asText(*contents, path);
  if (!text) return text.takeError();
  return Code{Backend::NVPTX, text->str()};
}

bool declaresDynamicShared(const Code& code) {
  return code.backend == Backend::NVPTX &&
         Regex("^[^/]*\\.extern[ \t]+\\.shared", Regex::Newline).match(code.bytes);
}

Expected<Target> targetOf(const Code& code) {
  if (code.backend == Backend::AMDGPU) return targetOfCodeObject(code.bytes);
  SmallVector<StringRef, 2> match;
  if (!Regex("^[^/]*\\.target[ \t]+(sm_[0-9a-z]+)", Regex::Newline).match(code.bytes, &match))
    return createStringError("neither PTX, which has a .target line, nor an AMDGPU code object");
  return Target{Backend::NVPTX, match[1].str()};
}

} // namespace lanediff
