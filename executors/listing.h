// Emitted code, for people.
#pragma once

#include "core/target.h"

namespace lanediff {

/// PTX as it is, or a code object's functions disassembled, with the offsets that messages cite.
std::string listingOf(const Code& code);

} // namespace lanediff
