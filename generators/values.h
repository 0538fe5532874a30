// Input values that favour the edges, where compilers go wrong.
#pragma once

#include "core/random.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APInt.h>

#include <functional>

namespace lanediff::generators {

/// Draws one element's bits.
using Draw = std::function<llvm::APInt(Random&)>;
/// Draws an element to go with another.
using Follow = std::function<llvm::APInt(Random&, const llvm::APInt& other)>;

llvm::APInt randomBits(Random& random, unsigned width);
/// 0, ±1, MIN, MAX, 2^k±1, masks, edges of narrower types and of each byte, and plain noise.
llvm::APInt edgeBits(Random& random, unsigned width);

Draw edges(unsigned width);
Draw nonZero(unsigned width);
/// In [0, bound), often at its ends.
Draw below(unsigned width, uint64_t bound);

/// Equal to the other, next to it, its complement or its negation, or unrelated.
llvm::APInt near(Random& random, const llvm::APInt& other);
/// An edge value, made smaller or rounder until `holds(value, other)`. It gives up now and then.
Follow satisfying(std::function<bool(const llvm::APInt& value, const llvm::APInt& other)> holds);

// Floats, as their bits (float_values.cpp).

/// Zeros, subnormals, infinities, NaNs, ties, the limits of integers and of narrower formats, and
/// many numbers of moderate size.
Draw floatEdges(const llvm::fltSemantics& format);
/// Equal to the other, next to it, its negation, or unrelated.
Follow nearFloat(const llvm::fltSemantics& format);
/// A float whose whole part fits the integer, often only just.
Draw fittingInteger(const llvm::fltSemantics& format, unsigned width, bool isSigned);
/// An integer that is often halfway between two floats of the format, or next to that.
Draw roundingTo(const llvm::fltSemantics& format, unsigned width);
/// One of the numbers, rounded to the format.
Draw floatsAmong(const llvm::fltSemantics& format, std::vector<double> numbers);

} // namespace lanediff::generators
