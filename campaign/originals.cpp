#include "campaign/originals.h"

#include "formats/files.h"
#include "formats/json.h"
#include "formats/result_json.h"

#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff::generators {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Original, text, isWrapped, target)
} // namespace lanediff::generators

namespace lanediff::campaign {
namespace {

std::string pathIn(StringRef folder) { return (folder + "/originals.json").str(); }

std::string textOf(ArrayRef<generators::Original> originals) {
  return printJson({{"format", 1}, {"originals", originals.vec()}}, Layout::OneLine);
}

} // namespace

uint64_t hashOf(ArrayRef<generators::Original> originals) { return xxh3_64bits(textOf(originals)); }

Error writeOriginals(StringRef folder, ArrayRef<generators::Original> originals) {
  return writeFile(pathIn(folder), textOf(originals));
}

Expected<std::vector<generators::Original>> readOriginals(StringRef folder, uint64_t hash) {
  Expected<std::unique_ptr<MemoryBuffer>> file =
      errorOrToExpected(MemoryBuffer::getFile(pathIn(folder)));
  if (!file) return createFileError(pathIn(folder), file.takeError());
  StringRef text = (*file)->getBuffer();
  if (xxh3_64bits(text) != hash)
    return createStringError(pathIn(folder) +
                             ": it has changed since the campaign began; give --from anew");
  return nlohmann::json::parse(text).at("originals").get<std::vector<generators::Original>>();
}

} // namespace lanediff::campaign
