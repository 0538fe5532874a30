// What the dotted parts of an NVVM floating-point intrinsic's name ask for.
#pragma once

#include "oracles/reference/decoder.h"

#include <llvm/ADT/APFloat.h>

namespace lanediff::reference {

struct Modifiers {
  explicit Modifiers(const Decoder& decoder)
      : rounding(decoder.nameHas("rz")    ? llvm::RoundingMode::TowardZero
                 : decoder.nameHas("rm")  ? llvm::RoundingMode::TowardNegative
                 : decoder.nameHas("rp")  ? llvm::RoundingMode::TowardPositive
                 : decoder.nameHas("rna") ? llvm::RoundingMode::NearestTiesToAway
                                          : llvm::RoundingMode::NearestTiesToEven),
        ftz(decoder.nameHas("ftz")), sat(decoder.nameHas("sat") || decoder.nameHas("saturate")),
        relu(decoder.nameHas("relu")), satFinite(decoder.nameHas("satfinite")) {}

  llvm::APFloat flushed(const llvm::APFloat& a) const {
    return ftz && a.isDenormal() ? llvm::APFloat::getZero(a.getSemantics(), a.isNegative()) : a;
  }
  llvm::APFloat converted(llvm::APFloat a, const llvm::fltSemantics& to) const {
    bool inexact = false;
    a.convert(to, rounding, &inexact);
    return a;
  }

  llvm::RoundingMode rounding;
  bool ftz, sat, relu, satFinite;
};

} // namespace lanediff::reference
