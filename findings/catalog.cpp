#include "findings/catalog.h"

#include "formats/finding_json.h"
#include "formats/json.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff::findings {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CatalogEntry, bug, verdicts, identities)

bool isFixedIn(const std::map<unsigned, Verdict>& verdicts, const Toolchain& compiler) {
  auto later = verdicts.upper_bound(compiler.major());
  return later != verdicts.begin() && std::prev(later)->second == Verdict::Pass;
}

std::string printCatalog(const Catalog& catalog) {
  auto line = [](const CatalogEntry& entry) {
    return StringRef(printJson(entry, Layout::OneLine)).rtrim().str();
  };
  return "[\n" + join(map_range(catalog, line), ",\n") + "\n]\n";
}

const Catalog& shippedCatalog() {
  static const Catalog catalog = Json::parse(shippedIndex());
  return catalog;
}

std::optional<CorpusBug> bugOf(const Finding& finding, const Catalog& catalog) {
  for (const auto& [bug, verdicts, identities] : catalog) {
    if (!isSameBug(finding.identities, identities) ||
        isFixedIn(verdicts, finding.configuration.compiler))
      continue;
    if (const std::optional<Retrial>& baseline = finding.baseline;
        baseline && baseline->verdict == Verdict::Pass)
      if (auto there = verdicts.find(baseline->configuration.compiler.major());
          there != verdicts.end() && isFinding(there->second))
        continue;
    return bug;
  }
  return std::nullopt;
}

} // namespace lanediff::findings
