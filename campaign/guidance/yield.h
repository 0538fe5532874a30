// How much a way of making kernels has lately brought.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>

namespace lanediff::campaign {

/// A moving average of new features, for the time of an ordinary kernel.
struct Yield {
  double news = 0, tries = 0;

  /// In ordinary kernels. One slow kernel must not outweigh all that came before it.
  static double costOf(std::chrono::duration<double> time) {
    return std::min(time / std::chrono::milliseconds(50), 6.0);
  }

  void add(double more, double cost, double memory) {
    double kept = std::pow(1 - 1 / memory, cost);
    news = news * kept + more;
    tries = tries * kept + cost;
  }
  double mean(double prior) const { return (news + prior) / (tries + 1); }

  /// How many turns in a hundred it gets against its rival. Neither is left out.
  double percentAgainst(const Yield& rival) const {
    double own = std::pow(mean(1), 4), other = std::pow(rival.mean(1), 4);
    return std::clamp(100 * own / (own + other), 10.0, 90.0);
  }
};

} // namespace lanediff::campaign
