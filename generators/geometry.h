// The sizes of a launch.
#pragma once

#include "core/dispatch.h"
#include "generators/choices.h"

namespace lanediff::generators {

struct Geometry {
  Dim3 grid, block;
};

/// 128 threads or more, mostly along one axis.
Geometry usualGeometry(Choices& choose);
/// The same, mostly along two or three axes.
Geometry shapedGeometry(Choices& choose);
/// Blocks of the sizes that XLA takes, now and then for thousands of elements.
Geometry tensorGeometry(Choices& choose);
/// A few threads, for code that is read more than it is run.
Geometry smallGeometry(Choices& choose);

/// A few blocks of two or three waves, which every GPU runs at the same time.
Geometry residentGeometry(Choices& choose);

} // namespace lanediff::generators
