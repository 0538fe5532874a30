// What LLVM's tracker has on a bug.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <array>
#include <optional>
#include <string>

namespace lanediff {

struct Upstream {
  enum class Status {
    /// An issue or a pull request describes the same bug.
    Reported,
    Similar,
    /// LLVM's developers have said that it, or one like it, is not to be fixed.
    Declined,
    /// The tracker was searched in vain.
    NotFound,
  };

  Status status = Status::Reported;
  /// Empty if none was found.
  std::string url;

  bool operator==(const Upstream&) const = default;
};

inline llvm::StringRef nameOf(Upstream::Status status) {
  constexpr std::array names{"reported", "similar", "declined", "not-found"};
  return names[size_t(status)];
}

/// Whether it may stand as a link in a page or in Markdown.
inline bool isWebAddress(llvm::StringRef url) {
  return url.starts_with("https://") &&
         url.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                               "0123456789-._~:/?#&=%+") == llvm::StringRef::npos;
}

/// What a corpus says of one of its bugs.
struct CorpusBug {
  std::string name, note;
  /// Absent if the tracker has not been searched.
  std::optional<Upstream> upstream;

  bool operator==(const CorpusBug&) const = default;
};

} // namespace lanediff
