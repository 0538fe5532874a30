#include "formats/result_json.h"

using Json = nlohmann::json;

namespace lanediff {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Dim3, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ThreadId, index, grid, block)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, instruction, line, offset, thread)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ExpectedBits, bits, mask)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ExpectedFloat, bits, tolerance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ExpectedOfAtomics, rule, bits, operations)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WrongValue, argument, buffer, element, byte, size, writer,
                                   expected, actual, otherElements)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Fault, rule, what, position, hazard)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hang, limit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WeakOrdering, rule, atomic, needed, instruction)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Termination, kind, code)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CompilerDeath, tool, message, termination, pass, frames, log)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CompilerHang, tool, time, isCutShort)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RejectedCode, tool, message, position, log)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Undefined, what, position)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Unsupported, reason, what, position, log)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StaleRead, cause, position, source, region)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reruns, runs, failures, unoptimized, emulated)

Json toJson(const std::optional<Failure>& failure) { return failure; }

std::optional<Failure> failureFrom(const Json& json) { return json.get<std::optional<Failure>>(); }

void to_json(Json& json, const Result& result) {
  json = std::tie(result.failure, result.executor, result.opcodes, result.writtenBits,
                  result.comparedBits, result.device, result.blame, result.reruns, result.agreement,
                  result.staleReads, result.schedules);
}

void from_json(const Json& json, Result& result) {
  auto read = [&, index = size_t{0}](auto&... fields) mutable {
    (json.at(index++).get_to(fields), ...);
  };
  read(result.failure, result.executor, result.opcodes, result.writtenBits, result.comparedBits,
       result.device, result.blame, result.reruns, result.agreement, result.staleReads,
       result.schedules);
}

} // namespace lanediff
