// The passes of the reducer. A pass only lists edits; the driver applies, validates and retries.
#pragma once

#include "triage/draft.h"

#include <llvm/ADT/SetVector.h>

namespace lanediff::triage {

using Edits = std::vector<std::function<void()>>;

// edits/outputs.cpp

/// Removes the stores to every buffer but the one in focus, unless they are read again.
Edits slice(Draft& draft);
Edits removeEffects(Draft& draft);
/// Makes the kernel straight-line code that computes one value, from what the reference saw.
Edits isolate(Draft& draft);
/// Makes one value the only output.
Edits outputEarlier(Draft& draft);

// edits/values.cpp

/// Replaces a value by an input that holds what the reference computed for it.
Edits cut(Draft& draft, Source source);
/// Gives an input to arithmetic that has only constants.
Edits unfold(Draft& draft);
Edits replaceByOperand(Draft& draft);
Edits replaceByZero(Draft& draft);
Edits simplifyAddresses(Draft& draft);

// edits/control.cpp

Edits foldBranches(Draft& draft);
Edits mergeBlocks(Draft& draft);
Edits inlineCalls(Draft& draft);
Edits dropCalleeParameters(Draft& draft);

// edits/details.cpp

Edits dropDetails(Draft& draft);
Edits weakenAtomics(Draft& draft);

// edits/types.cpp

Edits dropLanes(Draft& draft);
Edits usualElements(Draft& draft);

// edits/launch.cpp

Edits fewerThreads(Draft& draft);
Edits shortenBuffers(Draft& draft);
Edits zeroInputs(Draft& draft);

} // namespace lanediff::triage
