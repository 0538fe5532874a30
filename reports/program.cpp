#include "reports/program.h"

#include "oracles/allowed_values.h"
#include "oracles/comparison.h"
#include "reports/program_text.h"

using namespace llvm;

namespace lanediff::reports {
namespace {

/// A string literal that holds any bytes, with a line for each of theirs.
std::string stringLiteral(StringRef text) {
  std::string literal = "\"";
  for (auto [position, c] : enumerate(text))
    if (c == '\n')
      literal += position + 1 < text.size() ? "\\n\"\n    \"" : "\\n";
    else if (c == '\t')
      literal += "\\t";
    else if (isPrint(c) && !StringRef("\"\\?").contains(c))
      literal += c;
    else
      literal += formatv("\\{0}{1}{2}", uint8_t(c) >> 6, uint8_t(c) >> 3 & 7, c & 7);
  return literal + '"';
}

std::string hexLiteral(ArrayRef<uint8_t> bytes) {
  constexpr size_t perLine = 48;
  std::string literal = "\"";
  for (size_t at = 0; at < bytes.size(); at += perLine) {
    if (at > 0) literal += "\"\n     \"";
    literal += toHex(bytes.drop_front(at).take_front(perLine), /*LowerCase=*/true);
  }
  return literal + '"';
}

std::string sizesOf(Dim3 sizes) { return formatv("{{{0}, {1}, {2}}", sizes.x, sizes.y, sizes.z); }

/// Why right values do not show the code to be right. Empty if they do.
StringRef uncheckedIn(const triage::Observation& seen, const AllowedValues& allowed) {
  if (failureAs<WeakOrdering>(seen.result.failure))
    return "the fault is a weak ordering, which one launch cannot show";
  if (!all_of(seen.prepared->dispatch.args, std::mem_fn(&Parameter::suitsDrivers)))
    return "a driver cannot pass a pointer into shared or constant memory";
  const auto* wrong = failureAs<WrongValue>(seen.result.failure);
  const auto* ofAtomics = wrong ? std::get_if<ExpectedOfAtomics>(&wrong->expected) : nullptr;
  if (ofAtomics && ofAtomics->rule != ExpectedOfAtomics::Rule::Permutation)
    return "the fault is in what competing atomics return, which only lanediff can check";
  return allowed.isComplete || seen.fails() ? ""
                                            : "lanediff could not tell what some values must be";
}

void printArguments(raw_ostream& out, const PreparedCase& prepared, const AllowedValues& allowed) {
  out << "static const std::vector<Argument> arguments = {\n";
  for (auto [index, given, parameter, buffer] :
       enumerate(prepared.launch.args, prepared.dispatch.args, allowed.buffers))
    out << formatv("    {{{0}, {1},\n     {2},\n     {3},\n     {4}, {5}},\n",
                   stringLiteral("%" + bufferName(prepared.kernel(), index)),
                   parameter.passing == Passing::Buffer ? sizeOf(std::get<Buffer>(given).type) : 0,
                   hexLiteral(parameter.bytes), hexLiteral(buffer.expected),
                   hexLiteral(buffer.mask), buffer.permutedSize);
  out << "};\n\nstatic const std::vector<Range> ranges = {\n";
  for (const AllowedValues::Range& range : allowed.ranges)
    out << formatv("    {{{0}, {1}, {2}, {3:x}ULL, {4:x}ULL},\n", range.argument, range.offset,
                   range.size, range.least, range.most);
  out << "};\n";
}

} // namespace

std::string programFor(const triage::Observation& seen) {
  const PreparedCase& prepared = *seen.prepared;
  const Dispatch& dispatch = prepared.dispatch;
  const Code& code = *seen.artifacts.code;
  bool isText = code.backend == Backend::NVPTX;
  AllowedValues allowed =
      allowedValuesOf(prepared.reference.failure ? nullptr : &prepared.reference.expectation,
                      prepared.launch, dispatch);

  std::string text;
  raw_string_ostream out(text);
  out << formatv(
      "// Runs the code that LLVM emitted for one kernel on a GPU, and checks the results.\n"
      "//   {0}\n"
      "//   ./repro [CODE]\n"
      "// CODE is other {1} to try in its place. The exit status is 0 if the results\n"
      "// are right, 1 if they are wrong, and 2 if it cannot run. Written by lanediff {2}.\n\n",
      buildCommandFor(code.backend), isText ? "PTX, or a cubin," : "code, as a linked code object,",
      LANEDIFF_VERSION);
  out << programHead(code.backend) << '\n'
      << "[[maybe_unused]] static const char origin[] = "
      << stringLiteral("LLVM " + seen.configuration.compiler.version + ", " +
                       seen.configuration.name())
      << ";\nstatic const char kernelName[] = " << stringLiteral(dispatch.kernel) << ";\n"
      << formatv("static const unsigned grid[] = {0}, block[] = {1}, sharedBytes = {2};\n",
                 sizesOf(dispatch.grid), sizesOf(dispatch.block), dispatch.sharedBytes)
      << "#define STACK_BYTES " << seen.artifacts.stackBytes << '\n';
  if (dispatch.cluster) out << "#define CLUSTER " << sizesOf(*dispatch.cluster) << '\n';
  out << "static const char unchecked[] = " << stringLiteral(uncheckedIn(seen, allowed)) << ";\n\n"
      << formatv("static const bool codeIsText = {0};\nstatic const char code[] =\n    {1};\n\n",
                 isText,
                 isText ? stringLiteral(code.bytes)
                        : hexLiteral(arrayRefFromStringRef(code.bytes)));
  printArguments(out, prepared, allowed);
  out << programTail(code.backend);
  return text;
}

} // namespace lanediff::reports
