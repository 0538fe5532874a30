// Emitted code, for people.
#pragma once

#include "core/failure.h"
#include "core/target.h"

namespace lanediff {

/// PTX as it is, or a code object's functions disassembled, with the offsets that messages cite.
std::string listingOf(const Code& code);

/// Counting from 1. It is 0 for a position that the listing lacks.
unsigned lineIn(llvm::StringRef listing, const Position& position);

} // namespace lanediff
