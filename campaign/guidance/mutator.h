// Variations of a seed that know where its strands begin and end.
#pragma once

#include "campaign/guidance/seeds.h"

namespace lanediff::campaign {

// Compiling costs the same however little has changed, so no strand is left as it was. The
// results have every choice written out.

Seed mutate(const generators::Recipe& recipe, Seed seed, Random random);
Seed cross(const generators::Recipe& recipe, Seed seed, const Seed& other, Random random);

} // namespace lanediff::campaign
