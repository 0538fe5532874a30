// The floats of 8, 6 and 4 bits (PTX ISA 5.2.3, CDNA3 7.2, CDNA4 7.3).
#pragma once

#include "core/matrix_name.h"
#include "executors/emulation/ieee.h"

namespace lanediff::emulation {

struct NarrowFloat {
  /// Its bias, infinities and NaNs mean nothing here.
  ieee::Format fields;
  int bias;
  /// The code of the largest magnitude. Those above it are NaNs, but for e5m2's infinity.
  uint64_t largest;
  /// Otherwise that code is the one NaN.
  bool hasNegativeZero = true;

  static NarrowFloat of(matrix::Number number);

  double valueOf(uint64_t code) const;
  /// The code of the nearest magnitude, if the exponent had no upper limit.
  uint64_t nearestTo(double magnitude) const;
};

/// Of any float that a matrix may hold. A `Tf32` loses its lowest bits.
double valueOf(matrix::Number number, uint64_t bits);
/// To the nearest of a format of 16 bits or more.
uint64_t bitsOf(matrix::Number number, double value);

} // namespace lanediff::emulation
