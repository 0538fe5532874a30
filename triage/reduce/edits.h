// The passes of the reducer. A pass only lists edits; the driver applies, validates and retries.
#pragma once

#include "triage/reduce/candidate.h"

#include <llvm/ADT/SetVector.h>

namespace lanediff::triage {

using Edits = std::vector<std::function<void()>>;

// edits/outputs.cpp

/// Removes the stores to every buffer but the one in focus, unless they are read again.
Edits slice(Candidate& candidate);
Edits removeEffects(Candidate& candidate);
/// Makes the kernel straight-line code that computes one value, from what the reference saw.
Edits isolate(Candidate& candidate);
/// Makes one value the only output.
Edits outputEarlier(Candidate& candidate);

// edits/values.cpp

/// Replaces a value by an input that holds what the reference computed for it.
Edits cut(Candidate& candidate, Source source);
/// Gives an input to arithmetic that has only constants.
Edits unfold(Candidate& candidate);
/// In a large kernel, replaces a value by an earlier one that the reference found equal to it.
Edits reuseEqual(Candidate& candidate);
Edits replaceByOperand(Candidate& candidate);
Edits replaceByZero(Candidate& candidate);
Edits simplifyAddresses(Candidate& candidate);

// edits/control.cpp

Edits foldBranches(Candidate& candidate);
Edits mergeBlocks(Candidate& candidate);
Edits resolveIndirectCalls(Candidate& candidate);
Edits inlineCalls(Candidate& candidate);
Edits dropCalleeParameters(Candidate& candidate);

// edits/details.cpp

Edits dropDetails(Candidate& candidate);
Edits weakenAtomics(Candidate& candidate);

// edits/tables.cpp

/// Cuts elements off the end of global arrays.
Edits shortenTables(Candidate& candidate);
Edits zeroInitializers(Candidate& candidate);

// edits/types.cpp

Edits dropLanes(Candidate& candidate);
Edits usualElements(Candidate& candidate);

// edits/launch.cpp

Edits fewerThreads(Candidate& candidate);
Edits shortenBuffers(Candidate& candidate);
Edits zeroInputs(Candidate& candidate);

} // namespace lanediff::triage
