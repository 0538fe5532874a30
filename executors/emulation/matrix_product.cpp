#include "executors/emulation/matrix_product.h"

#include "executors/emulation/narrow_float.h"

#include <llvm/Support/MathExtras.h>

#include <cmath>

namespace lanediff::emulation {
namespace {

using matrix::Fragment;

/// Doubles hold every integer that can arise. Of copies, each lane's own is as good as any; the
/// last is taken, so that a fault in the lanes that only repeat others shows.
std::vector<double> gather(const Fragment& fragment, const LaneBits& registers, unsigned lanes,
                           size_t size) {
  std::vector<double> values(size);
  unsigned width = matrix::bitsOf(fragment.number);
  for (unsigned lane = 0; lane < lanes; ++lane)
    for (unsigned item = 0; item < fragment.items; ++item) {
      unsigned element = fragment.elementAt(lane, item);
      if (element == Fragment::unused) continue;
      uint64_t bits = registers.field(fragment.sourceOf(lane), fragment.offsetOf(item), width);
      values[element] = !isInteger(fragment.number) ? valueOf(fragment.number, bits)
                        : isSigned(fragment.number) ? double(llvm::SignExtend64(bits, width))
                                                    : double(bits);
    }
  return values;
}

uint64_t resultOf(const matrix::Product& product, double sum) {
  if (!isInteger(product.d.number)) return bitsOf(product.d.number, sum);
  return int64_t(product.saturates ? std::clamp<double>(sum, INT32_MIN, INT32_MAX) : sum);
}

} // namespace

uint64_t LaneBits::field(unsigned lane, unsigned offset, unsigned width) const {
  const uint32_t* first = &words[lane * dwords + offset / 32];
  uint64_t both = first[0] | (offset % 32 + width > 32 ? uint64_t{first[1]} << 32 : 0);
  return both >> offset % 32 & llvm::maskTrailingOnes<uint64_t>(width);
}

void LaneBits::setField(unsigned lane, unsigned offset, unsigned width, uint64_t value) {
  uint32_t* first = &dword(lane, offset / 32);
  uint64_t mask = llvm::maskTrailingOnes<uint64_t>(width) << offset % 32;
  uint64_t bits = value << offset % 32 & mask;
  first[0] = (first[0] & ~mask) | bits;
  if (mask >> 32) first[1] = (first[1] & ~(mask >> 32)) | bits >> 32;
}

void multiply(const matrix::Product& product, const LaneBits& a, const LaneBits& b,
              const LaneBits& c, LaneBits& d) {
  auto [m, n, k] = product.shape;
  size_t blocks = product.blocks;
  std::vector<double> left = gather(product.a, a, product.lanes, blocks * m * k);
  std::vector<double> right = gather(product.b, b, product.lanes, blocks * n * k);
  std::vector<double> addends = gather(product.c, c, product.lanes, blocks * m * n);
  double sign = product.negates[0] != product.negates[1] ? -1 : 1;
  for (unsigned lane = 0; lane < product.lanes; ++lane)
    for (unsigned item = 0; item < product.d.items; ++item) {
      size_t element = product.d.elementAt(lane, item);
      const double* row = &left[element / n * k];
      const double* column = &right[(element / n / m * n + element % n) * k];
      double sum = product.clearsSignOfAddend ? std::abs(addends[element]) : addends[element];
      if (product.negates[2]) sum = -sum;
      for (unsigned i = 0; i < k; ++i)
        if (product.a.number == matrix::Number::F64)
          sum = std::fma(sign * row[i], column[i], sum);
        else
          sum += product.usesXor ? row[i] != column[i] : sign * row[i] * column[i];
      d.setField(lane, product.d.offsetOf(item), matrix::bitsOf(product.d.number),
                 resultOf(product, sum));
    }
}

} // namespace lanediff::emulation
