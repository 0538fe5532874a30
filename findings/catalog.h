// The bugs of a corpus: what their records say, and the identities that match findings with them.
#pragma once

#include "core/finding.h"
#include "formats/record.h"

#include <llvm/Support/Error.h>

namespace lanediff::findings {

struct CatalogEntry {
  CorpusBug bug;
  /// Of its first case.
  std::map<unsigned, Verdict> verdicts;
  /// Of all its witnesses.
  std::vector<Identity> identities;
};

using Catalog = std::vector<CatalogEntry>;

/// Whether its bug was fixed by that release. If it fails again, that is news.
bool isFixedIn(const std::map<unsigned, Verdict>& verdicts, const Toolchain& compiler);

/// A line for each bug.
std::string printCatalog(const Catalog& catalog);

/// That of the project's own corpus, which is part of the program.
const Catalog& shippedCatalog();
/// corpus/index.json.
std::string_view shippedIndex();

/// Absent also for a bug that the finding's LLVM has fixed, or that its passing baseline has.
std::optional<CorpusBug> bugOf(const Finding& finding, const Catalog& catalog);

} // namespace lanediff::findings
