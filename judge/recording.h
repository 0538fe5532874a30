// What a card returned for given code and inputs, kept so that the emulators can be held to it.
#pragma once

#include "core/execution.h"
#include "core/result.h"
#include "judge/prepared_case.h"

namespace lanediff {

struct Recording {
  std::string device;
  bool isHardware = false;
  /// For people: the file and the configuration that the code came from.
  std::string origin;
  Code code;
  Dispatch dispatch;
  /// One for each argument: what came back, and which bits of that the reference specifies.
  std::vector<Bytes> results, masks;

  /// The same for the same contents.
  std::string fileName(llvm::StringRef processor) const;
};

/// The reference has finished.
std::vector<Bytes> specifiedBits(const PreparedCase& prepared);

std::string printRecording(const Recording& recording);
llvm::Expected<Recording> readRecording(llvm::StringRef path);

/// Against the card's specified bits, as the emulator's are held against the reference's.
Result replay(const Recording& recording);

} // namespace lanediff
