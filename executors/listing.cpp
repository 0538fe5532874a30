#include "executors/listing.h"

#include "executors/amdgpu/decoding.h"
#include "executors/amdgpu/disassembler.h"
#include "formats/code_file.h"

using namespace llvm;

namespace lanediff {
namespace {

std::string labelOf(uint64_t address) { return formatv("  {0:x4}  ", address); }

void list(raw_ostream& out, const Target& target, ArrayRef<uint8_t> bytes, uint64_t address) {
  while (!bytes.empty()) {
    std::optional<amdgpu::Disassembly> instruction = amdgpu::disassemble(target, bytes);
    size_t size = instruction ? instruction->encoding.size() : std::min<size_t>(4, bytes.size());
    out << labelOf(address)
        << (instruction ? instruction->text : "undecodable: " + toHex(bytes.slice(0, size)))
        << '\n';
    bytes = bytes.drop_front(size);
    address += size;
  }
}

Error list(raw_ostream& out, const Code& code) {
  Expected<Target> target = targetOf(code);
  if (!target) return target.takeError();
  Expected<std::vector<amdgpu::FunctionBytes>> functions = amdgpu::functionsIn(code.bytes);
  if (!functions) return functions.takeError();
  for (auto [name, address, bytes] : *functions)
    list(out << name << ":\n", *target, bytes, address);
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

unsigned lineIn(StringRef listing, const Position& position) {
  if (!position.offset) return position.line.value_or(0);
  size_t start = listing.find(labelOf(*position.offset));
  return start == StringRef::npos ? 0 : 1 + listing.take_front(start).count('\n');
}

} // namespace lanediff
