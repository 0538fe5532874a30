// mov, and the conversion of addresses (PTX ISA 9.7.9.3, 9.7.9.4, 9.7.9.19 and 9.7.9.20).
#include "executors/ptx/isa/elements.h"
#include "executors/ptx/isa/scalar.h"
#include "executors/ptx/machine/block.h"

namespace lanediff::ptx {
namespace {

/// Either side may be a vector of parts of the type.
void decodeMove(Decoder& decoder) {
  Type type = decoder.qualifiers.type;
  auto partOf = [&](unsigned parts) {
    if (parts == 1) return type;
    if ((parts != 2 && parts != 4) || type.kind != Type::Kind::Bits || type.width() < parts * 8)
      unsupported("unsupported form of operands");
    return Type::bits(type.width() / parts);
  };
  unsigned results = decoder.elementsAhead(0), sources = decoder.elementsAhead(1);
  decoder.results(partOf(results), results);
  decoder.sources(partOf(sources), sources);
}

void decodeVectorMove(Decoder& decoder) {
  if (accessSize(decoder.qualifiers) > 32) unsupported("a vector of more than 256 bits");
  decoder.results(decoder.qualifiers.type, decoder.qualifiers.vector);
  decoder.sources(decoder.qualifiers.type, decoder.qualifiers.vector);
}

void move(Step& step) {
  if (step.instruction.results.size() == 1 && step.instruction.sources.size() == 1) {
    const Row& source = step.source(0);
    Row& result = step.result();
    for (unsigned lane : step.lanes()) result[lane] = source[lane];
    return;
  }
  unsigned size = accessSize(step.qualifiers);
  SourceElements sources(step, 0, step.instruction.sources.size(), size);
  ResultElements results(step, size);
  for (unsigned lane : step.lanes()) results.unpack(lane, sources.pack(lane));
}

bool isInSpace(Thread thread, u64 address) {
  Space asked = thread.qualifiers().space, actual = spaceOf(address);
  if (actual == Space::Shared && !thread.qualifiers().reachesCluster &&
      rankOf(u32(address)) != thread.step.warp.block.rank)
    return false;
  return actual == asked || (asked == Space::Global && actual == Space::Param);
}

} // namespace

void addMoveInstructions(InstructionTable& table) {
  table.add("mov pred|Bits|b128|Unsigned|Signed|f32|f64", {decodeMove, move});
  table.add("mov v2|v4|v8 Bits|Unsigned|Signed|f32|f64", {decodeVectorMove, move});

  // An address that was not in the space becomes one that faults when it is used.
  const std::string space = " const|global|local|Shared|param|param::entry";
  scalar(table, "cvta u64" + space,
         [](Thread t, u64 a) { return a + windowOf(t.qualifiers().space); });
  scalar(table, "cvta to u64" + space,
         [](Thread t, u64 a) { return a - windowOf(t.qualifiers().space); });
  scalar<UnsignedWords>(table, "mapa {shared::cluster} u#", []<class T>(Thread t, T a, u32 rank) {
    if (rank >= t.step.warp.block.cluster->blocks.size())
      fault(Fault::Rule::BadOperand, "mapa to a block outside the cluster");
    return T(a - u32(a) + inRank(u32(a), rank));
  });
  scalar<UnsignedWords>(table, "getctarank {shared::cluster} u#",
                        []<class T>(T a) { return rankOf(u32(a)); });
  scalar(table, "isspacep" + space, [](Thread t, u64 a) { return isInSpace(t, a); });
}

} // namespace lanediff::ptx
