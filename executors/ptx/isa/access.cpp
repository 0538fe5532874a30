#include "executors/ptx/isa/access.h"

#include "executors/ptx/machine/block.h"

#include <llvm/Support/FormatVariadic.h>

namespace lanediff::ptx {

void Access::misaligned(Location location) const {
  fault(Fault::Rule::Misaligned,
        llvm::formatv("misaligned access of {0} bytes at offset {1} of {2}", size,
                      s64(location.offset), location.region.name()));
}

void Access::checkRank(unsigned lane) const {
  if (rankOf(address(lane)) == step.warp.block.rank) return;
  if (step.instruction.opcode->name() == "mbarrier") unsupported("another block's mbarrier");
  if (!step.qualifiers.reachesCluster)
    fault(Fault::Rule::WrongAddressSpace,
          "access to another block's shared memory without .shared::cluster");
}

void decodeAddress(Decoder& decoder, AccessKind kind) {
  unsigned size = accessSize(decoder.qualifiers);
  if (size > 32) unsupported("an access of more than 256 bits");
  decoder.address(size);
  decoder.noteAccess(kind, size, decoder.qualifiers.space);
}

void skipCachePolicy(Decoder& decoder) {
  if (!decoder.qualifiers.cacheHint || decoder.remaining() == 0) return;
  decoder.source(Type::bits(64));
  decoder.instruction.sources.pop_back();
}

} // namespace lanediff::ptx
