#include "executors/amdgpu/isa/dpp.h"

namespace lanediff::amdgpu {
namespace {

constexpr int none = -1, rowSize = 16;

/// The lane at `position` of the row that `lane` is in.
int inRow(int lane, int position) {
  return position >= 0 && position < rowSize ? lane - lane % rowSize + position : none;
}

struct Pattern {
  const char* name;
  int (*source)(int lane, int amount);
};

constexpr std::array<Pattern, 13> patterns{{
    {"row_shl", [](int lane, int n) { return inRow(lane, lane % rowSize + n); }},
    {"row_shr", [](int lane, int n) { return inRow(lane, lane % rowSize - n); }},
    {"row_ror", [](int lane, int n) { return inRow(lane, (lane - n) & 15); }},
    {"wave_shl", [](int lane, int) { return lane < 63 ? lane + 1 : none; }},
    {"wave_shr", [](int lane, int) { return lane - 1; }},
    {"wave_rol", [](int lane, int) { return (lane + 1) & 63; }},
    {"wave_ror", [](int lane, int) { return (lane - 1) & 63; }},
    {"row_mirror", [](int lane, int) { return lane ^ 15; }},
    {"row_half_mirror", [](int lane, int) { return lane ^ 7; }},
    {"row_bcast", [](int lane, int n) { return (lane & ~n) - 1; }},
    {"row_newbcast", inRow},
    {"row_share", inRow},
    {"row_xmask", [](int lane, int n) { return lane ^ (n & 15); }},
}};

} // namespace

Dpp Dpp::bind(Statement& statement) {
  Dpp dpp;
  NumberList selects = statement.list("dpp8");
  dpp.writesWithoutSource = !selects.empty() || statement.flag("bound_ctrl");
  dpp.fetchesInactive = statement.flag("fi");
  if (selects.empty()) selects = statement.list("quad_perm");

  bool found = !selects.empty();
  for (unsigned lane = 0; found && lane < maxLanes; ++lane)
    dpp.sources[lane] = lane - lane % selects.size() + selects[lane % selects.size()];
  for (const Pattern& pattern : patterns) {
    std::optional<llvm::StringRef> text = statement.text(pattern.name);
    if (!text) continue;
    int amount = 0;
    found = text->empty() || !text->getAsInteger(0, amount);
    for (unsigned lane = 0; lane < maxLanes; ++lane)
      dpp.sources[lane] = pattern.source(lane, amount);
  }
  requireForm(found);

  u64 rows = statement.number("row_mask").value_or(0xf);
  u64 banks = statement.number("bank_mask").value_or(0xf);
  for (unsigned lane = 0; lane < maxLanes; ++lane)
    dpp.enabled |= u64{bitOf(rows, lane / rowSize) && bitOf(banks, lane / 4 % 4)} << lane;
  return dpp;
}

bool Dpp::hasSource(unsigned lane, LaneMask active) const {
  return sources[lane] >= 0 && (fetchesInactive || bitOf(active, sources[lane]));
}

LaneMask Dpp::writtenLanes(LaneMask active) const {
  LaneMask written = 0;
  forEachLane(active & enabled, [&](unsigned lane) {
    written |= u64{writesWithoutSource || hasSource(lane, active)} << lane;
  });
  return written;
}

Lanes Dpp::permute(const Lanes& values, LaneMask active) const {
  Lanes permuted{};
  forEachLane(active, [&](unsigned lane) {
    if (hasSource(lane, active)) permuted[lane] = values[sources[lane]];
  });
  return permuted;
}

} // namespace lanediff::amdgpu
