#include "core/ptx_version.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff {
namespace {

// Both tables are from the PTX ISA's "Release Notes".

constexpr std::pair<unsigned, unsigned> ptxBySm[] = {
    {32, 40}, {37, 41},  {50, 40},  {52, 41},  {53, 42},  {60, 50},  {61, 50}, {62, 50},
    {70, 60}, {72, 61},  {75, 63},  {80, 70},  {86, 71},  {87, 74},  {88, 90}, {89, 78},
    {90, 78}, {100, 86}, {101, 86}, {103, 88}, {110, 90}, {120, 87}, {121, 88}};

/// Up to the next row, each minor release of CUDA brought one minor version of PTX.
constexpr std::pair<int, unsigned> ptxByRelease[] = {
    {6000, 40},  {6050, 41},  {7000, 42},  {7050, 43},  {8000, 50}, {9000, 60},
    {10000, 63}, {11000, 70}, {12000, 80}, {12060, 85}, {13000, 90}};

} // namespace

unsigned oldestPtxFor(const Target& target) {
  unsigned version = target.processor.ends_with('a')   ? 80
                     : target.processor.ends_with('f') ? 88
                                                       : 32;
  for (auto [sm, ptx] : ptxBySm)
    if (sm == target.sm()) version = std::max(version, ptx);
  return version;
}

unsigned newestPtxOf(int cudaRelease) {
  for (auto [release, ptx] : reverse(ptxByRelease))
    if (cudaRelease >= release) return ptx + (cudaRelease - release) / 10;
  return 32;
}

unsigned ptxVersionOf(StringRef ptx) {
  static const Regex line("^[ \t]*\\.version[ \t]+([0-9]{1,2})\\.([0-9])", Regex::Newline);
  SmallVector<StringRef, 3> match;
  return line.match(ptx, &match) ? std::stoi((match[1] + match[2]).str()) : 0;
}

} // namespace lanediff
