// The last few stores to each word of memory, so that a load can be given what was there before.
#pragma once

#include "executors/emulation/global_memory.h"
#include "executors/emulation/trap.h"

#include <llvm/ADT/DenseMap.h>

#include <map>

namespace lanediff::emulation {

/// Memory itself always holds the newest bytes. `Store` is what an emulator knows of a store.
template <class Store> class WriteLog {
public:
  /// Call it before the bytes are overwritten.
  void record(Location at, uint64_t size, const std::shared_ptr<Store>& store) {
    llvm::ArrayRef<uint8_t> contents = at.region.bytes();
    if (at.offset >= contents.size()) return;
    auto& words = regions[&at.region];
    forEachWord(at.offset, size, [&](uint64_t start, uint8_t mask) {
      Word& word = words[start];
      if (word.versions.size() == mostVersions) {
        word.versions.erase(word.versions.begin());
        word.isCut = true;
      }
      Version& version = word.versions.emplace_back(Version{store, mask});
      if (start < contents.size())
        llvm::copy(contents.drop_front(start).take_front(wordSize), version.before.begin());
    });
  }

  struct View {
    /// Of the stores to these bytes, the newest that is seen, and the newest that is not.
    Store *seen = nullptr, *hidden = nullptr;
    /// One bit for each byte that was put back.
    uint64_t rewound = 0;
  };

  /// Undoes, in `bytes` as they were read, the stores after the newest one that `isVisible`.
  /// `Store` has a `number`, which grows with time.
  template <class IsVisible>
  View rewind(Location at, llvm::MutableArrayRef<uint8_t> bytes, IsVisible isVisible) const {
    View view;
    auto region = regions.find(&at.region);
    if (region == regions.end()) return view;
    auto keepNewer = [](Store*& kept, Store* other) {
      if (!kept || kept->number < other->number) kept = other;
    };
    forEachWord(at.offset, bytes.size(), [&](uint64_t start, uint8_t open) {
      auto word = region->second.find(start);
      if (word == region->second.end()) return;
      const auto& [versions, isCut] = word->second;
      for (const Version& version : llvm::reverse(versions)) {
        uint8_t common = version.mask & open;
        if (!common) continue;
        // What came before the oldest that is kept may have been visible.
        if ((isCut && &version == versions.begin()) || isVisible(*version.store)) {
          keepNewer(view.seen, version.store.get());
          open &= ~common;
          continue;
        }
        keepNewer(view.hidden, version.store.get());
        for (unsigned byte = 0; byte < wordSize; ++byte)
          if (uint64_t index = start + byte - at.offset; common >> byte & 1) {
            bytes[index] = version.before[byte];
            view.rewound |= uint64_t{1} << index;
          }
      }
    });
    return view;
  }

  /// Before the region goes, since another may get its address.
  void forget(const Region* region) { regions.erase(region); }

private:
  static constexpr unsigned wordSize = 4, mostVersions = 8;

  struct Version {
    std::shared_ptr<Store> store;
    /// The bytes that it wrote.
    uint8_t mask;
    std::array<uint8_t, wordSize> before{};
  };

  struct Word {
    llvm::SmallVector<Version, 1> versions;
    bool isCut = false;
  };

  template <class Visit> static void forEachWord(uint64_t offset, uint64_t size, Visit visit) {
    for (uint64_t start = offset & ~uint64_t{wordSize - 1}; start < offset + size;
         start += wordSize) {
      uint64_t first = std::max(offset, start) - start;
      uint64_t end = std::min(offset + size, start + wordSize) - start;
      visit(start, uint8_t((1U << end) - (1U << first)));
    }
  }

  llvm::DenseMap<const Region*, llvm::DenseMap<uint64_t, Word>> regions;
};

/// A load that threads may repeat to wait for a store gets the old value only the first time.
class Polls {
public:
  /// When the reader last asked for that place, or 0. It asks again `now`.
  uint64_t ask(uint64_t reader, Location at, uint64_t now) {
    Poll& poll = polls[{reader, &at.region, at.offset}];
    poll.missed.reset();
    return std::exchange(poll.time, now);
  }

  /// Unless the reader asks again, it has gone on with an old value.
  void noteMiss(uint64_t reader, Location at, StaleRead read) {
    polls[{reader, &at.region, at.offset}].missed = std::make_unique<StaleRead>(std::move(read));
  }

  /// In the order in which they happened.
  void reportMisses(Execution& execution) const {
    std::map<uint64_t, const StaleRead*> byTime;
    for (const Poll& poll : llvm::make_second_range(polls))
      if (poll.missed) byTime.emplace(poll.time, poll.missed.get());
    for (const StaleRead* read : llvm::make_second_range(byTime)) recordStaleRead(execution, *read);
  }

private:
  struct Poll {
    uint64_t time = 0;
    std::unique_ptr<StaleRead> missed;
  };

  llvm::DenseMap<std::tuple<uint64_t, const Region*, uint64_t>, Poll> polls;
};

} // namespace lanediff::emulation
