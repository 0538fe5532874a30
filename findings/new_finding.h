// Makes a finding of what the judge, or triage, saw.
#pragma once

#include "triage/driver.h"

namespace lanediff::findings {

/// Of a failure as it was seen. The store gives it its final id.
FindingFiles filesOf(const triage::Observation& failure);

/// Of one that was reduced and analysed.
FindingFiles filesOf(const triage::Diagnosis& diagnosis);

/// "amdgpu-crash-" and a hash of the key.
std::string idFor(const Finding& finding, llvm::StringRef key);

} // namespace lanediff::findings
