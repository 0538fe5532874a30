// A user's kernel, changed in a few places.
#pragma once

#include "generators/generator.h"

namespace lanediff::generators {

/// Of one of the recipe's originals. The reference runs it to its end: a change after which it does
/// not is taken back. The genome has a section for each change.
Generated mutate(const Recipe& recipe, Choices choose);

} // namespace lanediff::generators
