// How the emulators round a result that the manual only bounds.
#pragma once

#include "core/execution.h"
#include "executors/emulation/ieee.h"

namespace lanediff::emulation {

constexpr ieee::Rounding roundingFor(Approximation approximation) {
  switch (approximation) {
  case Approximation::Down: return ieee::Rounding::TowardZero;
  case Approximation::Up: return ieee::Rounding::AwayFromZero;
  default: return ieee::Rounding::NearestEven;
  }
}

} // namespace lanediff::emulation
