#include "core/matrix_layout.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/MathExtras.h>

namespace lanediff::matrix {
namespace {

constexpr unsigned warpSize = 32;

Fragment fragmentOf(Number number, unsigned lanes, unsigned items,
                    llvm::function_ref<unsigned(unsigned lane, unsigned item)> elementAt) {
  Fragment fragment{number, items, bitsOf(number)};
  for (unsigned lane = 0; lane < lanes; ++lane)
    for (unsigned item = 0; item < items; ++item)
      fragment.elements.push_back(elementAt(lane, item));
  return fragment;
}

Product productOf(const Name& name, unsigned lanes) {
  return {
      .shape = name.shape, .lanes = lanes, .saturates = name.saturates, .usesXor = name.usesXor};
}

/// Four products at once, each on two groups of four lanes (PTX ISA 9.7.14.5.1).
Product quadMma(const Name& name) {
  Product product = productOf(name, warpSize);
  product.blocks = 4;
  auto firstRowOf = [](unsigned lane) { return lane / 4 % 4 * 8 + lane / 16 * 4; };
  auto factor = [&](bool holdsOneRow) {
    return fragmentOf(Number::F16, warpSize, 4, [&](unsigned lane, unsigned item) {
      return holdsOneRow ? (firstRowOf(lane) + lane % 4) * 4 + item
                         : (firstRowOf(lane) + item) * 4 + lane % 4;
    });
  };
  auto sum = [&](Number number) {
    return fragmentOf(number, warpSize, 8, [&](unsigned lane, unsigned item) {
      if (number == Number::F16) return (firstRowOf(lane) + lane % 4) * 8 + item;
      return (firstRowOf(lane) + (lane & 1) + (item & 2)) * 8 + (item & 5) + (lane & 2);
    });
  };
  product.a = factor(!name.isColumnMajor[0]);
  product.b = factor(name.isColumnMajor[1]);
  product.c = sum(name.c);
  product.d = sum(name.d);
  return product;
}

/// Of the matrix as its elements are numbered: B is turned over.
std::pair<unsigned, unsigned> sizeOf(Shape shape, Matrix matrix) {
  return {matrix == Matrix::B ? shape.n : shape.m, matrix == Matrix::C ? shape.n : shape.k};
}

/// Whether memory holds the elements in the order of their numbers.
bool isInOrder(const Name& name, Matrix matrix) {
  return name.isColumnMajor[!name.moved && matrix == Matrix::B] == (matrix == Matrix::B);
}

} // namespace

/// CDNA3 7.1.4.
std::optional<Product> mfma(const Name& name, unsigned resultBits, Broadcast broadcast) {
  constexpr unsigned lanes = 64;
  auto [m, n, k] = name.shape;
  Product product = productOf(name, lanes);
  unsigned results = resultBits / bitsOf(name.d), blocks = results * lanes / (m * n);
  if (blocks == 0) return std::nullopt;
  product.blocks = blocks;

  unsigned items = k * m * blocks / lanes;
  auto factor = [&](unsigned lane, unsigned item) {
    return lane % (m * blocks) * k + lane / (m * blocks) * items + item;
  };
  product.a = fragmentOf(name.a, lanes, items, factor);
  product.b = fragmentOf(name.b, lanes, items, factor);

  unsigned height = name.d == Number::F64 ? 1 : 4;
  unsigned blocksInItem = llvm::divideCeil(lanes, m * n / height);
  unsigned rowsInItem = lanes / blocksInItem / n, groups = m / (height * rowsInItem);
  product.c = product.d = fragmentOf(name.d, lanes, results, [&](unsigned lane, unsigned item) {
    unsigned block = item / height / groups * blocksInItem + lane / n / rowsInItem;
    unsigned row = (item / height % groups * rowsInItem + lane / n % rowsInItem) * height;
    return (block * m + row + item % height) * n + lane % n;
  });

  auto [cbsz, abid, blgp] = broadcast;
  if (name.a == Number::F64) {
    product.negates = {(blgp & 1) != 0, (blgp & 2) != 0, (blgp & 4) != 0};
    return product;
  }
  if (cbsz > 4 || 1U << cbsz > blocks || abid >= 1U << cbsz || blgp > 7) return std::nullopt;
  for (unsigned lane = 0, size = lanes >> cbsz; lane < lanes; ++lane) {
    product.a.sourceLanes.push_back(lane % size + size * abid);
    product.b.sourceLanes.push_back(blgp == 0   ? lane
                                    : blgp < 3  ? lane % 32 + 32 * (blgp - 1)
                                    : blgp == 3 ? (lane + 16) % lanes
                                                : lane % 16 + 16 * (blgp - 4));
  }
  return product;
}

/// RDNA3 7.9.
Product rdna3Wmma(const Name& name, unsigned lanes, bool usesHighHalves) {
  Product product = productOf(name, lanes);
  auto factor = [](unsigned lane, unsigned item) { return lane % 16 * 16 + item; };
  product.a = fragmentOf(name.a, lanes, 16, factor);
  product.b = fragmentOf(name.b, lanes, 16, factor);
  product.d = fragmentOf(name.d, lanes, 256 / lanes,
                         [&](unsigned lane, unsigned item) { return item * lanes + lane; });
  product.d.itemBits = 32;
  product.d.shift = usesHighHalves ? 16 : 0;
  product.c = product.d;
  return product;
}

/// RDNA4 7.12.2 and CDNA5 7.12.2. A and B order k alike there, so any one order gives the same
/// sums.
Product rdna4Wmma(const Name& name, unsigned lanes) {
  Product product = productOf(name, lanes);
  unsigned k = name.shape.k, items = std::max(16 * k / lanes, 32 / bitsOf(name.a));
  auto factor = [&](unsigned lane, unsigned item) -> unsigned {
    unsigned along = lane / 16 * items + item;
    return along < k ? lane % 16 * k + along : Fragment::unused;
  };
  auto sum = [](unsigned lane, unsigned item) {
    return (lane / 16 % 2 * 8 + lane / 32 * 4 + item) * 16 + lane % 16;
  };
  product.a = fragmentOf(name.a, lanes, items, factor);
  product.b = fragmentOf(name.b, lanes, items, factor);
  product.c = fragmentOf(name.c, lanes, 256 / lanes, sum);
  product.d = fragmentOf(name.d, lanes, 256 / lanes, sum);
  return product;
}

/// PTX ISA 9.7.14.5.2 to 9.7.14.5.13.
Product mma(const Name& name) {
  auto [m, n, k] = name.shape;
  if (m == 8 && name.a == Number::F16) return quadMma(name);
  Product product = productOf(name, warpSize);
  auto factor = [&](Number number, unsigned rows) {
    // Floats of 6 and of 4 bits take a byte each, those of 4 its middle.
    unsigned bits = isInteger(number) ? bitsOf(number) : std::max(bitsOf(number), 8U);
    unsigned packed = std::max(32 / bits, 1U), groups = rows / 8;
    Fragment fragment =
        fragmentOf(number, warpSize, rows * k / warpSize, [&](unsigned lane, unsigned item) {
          unsigned held = item / packed;
          return (lane / 4 + held % groups * 8) * k + (held / groups * 4 + lane % 4) * packed +
                 item % packed;
        });
    fragment.itemBits = bits;
    fragment.shift = number == Number::E2M1 ? 2 : 0;
    return fragment;
  };
  auto sum = [](unsigned lane, unsigned item) { return item / 2 * 64 + lane * 2 + item % 2; };
  product.a = factor(name.a, m);
  product.b = factor(name.b, n);
  product.c = fragmentOf(name.c, warpSize, m * n / warpSize, sum);
  product.d = fragmentOf(name.d, warpSize, m * n / warpSize, sum);
  return product;
}

/// The sizes are those of PTX ISA 9.7.14.4.1. A factor's order depends on its layout qualifier, so
/// that a product which takes it for the other layout goes wrong.
Fragment opaqueFragment(const Name& name, Matrix matrix, unsigned variant) {
  Number number = std::array{name.a, name.b, name.c}[size_t(matrix)];
  auto [rows, columns] = sizeOf(name.shape, matrix);
  bool isFactor = matrix != Matrix::C;
  unsigned all = rows * columns, items = isFactor && number == Number::F16 ? 16 : all / warpSize;
  return fragmentOf(number, warpSize, items, [&](unsigned lane, unsigned item) {
    unsigned place = ((lane * items + item) * (1 + 36 * variant) + 11 * variant) % all;
    return !isFactor || isInOrder(name, matrix) ? place : place % rows * columns + place / rows;
  });
}

Product opaqueWmma(const Name& name, unsigned variant) {
  Product product = productOf(name, warpSize);
  product.a = opaqueFragment(name, Matrix::A, variant);
  product.b = opaqueFragment(name, Matrix::B, variant);
  product.c = product.d = opaqueFragment(name, Matrix::C, variant);
  product.d.number = name.d;
  product.d.itemBits = bitsOf(name.d);
  return product;
}

unsigned leadingSizeOf(const Name& name) {
  auto [rows, columns] = sizeOf(name.shape, *name.moved);
  return isInOrder(name, *name.moved) ? columns : rows;
}

uint64_t distanceOf(const Name& name, unsigned element, uint64_t stride) {
  unsigned columns = sizeOf(name.shape, *name.moved).second;
  unsigned row = element / columns, column = element % columns;
  return isInOrder(name, *name.moved) ? row * stride + column : column * stride + row;
}

} // namespace lanediff::matrix
