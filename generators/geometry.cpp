#include "generators/geometry.h"

namespace lanediff::generators {
namespace {

// Many blocks give uniform operands many values; odd sizes leave warps and waves partly filled.
constexpr Geometry lines[] = {{{1}, {128}}, {{2}, {64}}, {{2}, {64}}, {{4}, {32}}, {{4}, {40}},
                              {{2}, {70}},  {{2}, {96}}, {{8}, {16}}, {{1}, {160}}};

constexpr Geometry boxes[] = {
    {{2}, {8, 8}},          {{1, 2}, {32, 2}},      {{1}, {16, 3, 3}}, {{2, 1, 2}, {5, 7}},
    {{1, 1, 2}, {4, 4, 4}}, {{2, 2, 2}, {3, 3, 2}}, {{1, 3}, {1, 43}}, {{1}, {64, 2}},
    {{2}, {33, 1, 2}},      {{1, 2, 2}, {1, 1, 33}}};

} // namespace

Geometry usualGeometry(Choices& choose) {
  return choose.chance(92) ? choose.among(lines) : choose.among(boxes);
}

Geometry shapedGeometry(Choices& choose) {
  return choose.chance(40) ? choose.among(lines) : choose.among(boxes);
}

Geometry tensorGeometry(Choices& choose) {
  if (choose.chance(2)) return {{40}, {128}};
  return choose.oneOf<Geometry>(
      {{{1}, {128}}, {{2}, {64}}, {{3}, {64}}, {{2}, {128}}, {{1}, {200}}});
}

Geometry smallGeometry(Choices& choose) { return {{2}, {choose.oneOf({2U, 66U})}}; }

Geometry residentGeometry(Choices& choose) {
  return choose.oneOf<Geometry>(
      {{{2}, {128}}, {{2}, {128}}, {{3}, {66}}, {{4}, {65}}, {{2}, {130}}, {{1, 3}, {16, 5}}});
}

} // namespace lanediff::generators
