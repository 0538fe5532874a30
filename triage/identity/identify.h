// Works out which bug a failure is.
#pragma once

#include "triage/locate/stage.h"

namespace lanediff::triage {

/// Those that need no smaller case and no further compilation: of a complaint that names its cause,
/// of the place of a crash, or of a small change from the baseline's code.
std::vector<Identity> evidentIdentities(const Observation& failure);

struct Identification {
  Signature signature;
  Location location;
  std::vector<Identity> identities;
};

/// Whether the case's size and shape are no part of its identity.
bool isIdentifiedUnreduced(const Observation& failure);

/// A case that is `isSmall` has been reduced as far as that matters. Another gets only the
/// identities that do not depend on that.
Identification identify(Reproducer& reproducer, const Observation& failure, bool isSmall);

/// The same failure on the other backend, if the fault is in code that the two share.
std::optional<Observation> onOtherBackend(Reproducer& reproducer, const Observation& failure,
                                          const Stage& stage);

} // namespace lanediff::triage
