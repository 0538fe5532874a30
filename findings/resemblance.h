// How much two findings look alike. That never makes them one.
#pragma once

#include "core/finding.h"

namespace lanediff::findings {

/// 0 if they have nothing in common that is worth a look.
double resemblance(const Signature& one, llvm::ArrayRef<Identity> ones, const Signature& other,
                   llvm::ArrayRef<Identity> others);

} // namespace lanediff::findings
