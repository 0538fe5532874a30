// What findings are called.
#pragma once

#include "core/finding.h"

namespace lanediff::reports {

/// The same text for equal ones, in any build.
std::string describe(const Signature& signature);

std::string describe(const Identity& identity);

llvm::StringRef describe(Evidence evidence);

/// "2026-12-30, LLVM 22.1.8".
std::string describe(const Sighting& sighting);

/// The release in which it first shows, as a phrase. Empty if no older one was tried.
std::string describeFirstRelease(const Finding& finding);

/// The first of its identities, or why it has none.
std::string describeIdentity(const Finding& finding);

/// The guilty pass and how it was found, as a phrase.
std::string describePass(const Finding& finding);

/// "new", "known" or "fixed".
llvm::StringRef statusOf(const Finding& finding);

/// What LLVM's tracker has on it, as a clause that its link may follow. Empty if none has looked.
std::string describe(const CorpusBug& bug);

/// Sentences on why it may weigh less than its title says.
std::vector<std::string> caveatsOf(const Finding& finding);

} // namespace lanediff::reports
