#include "triage/identity/opcodes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

using namespace llvm;

namespace lanediff::triage {

std::set<std::string> operationsIn(const std::set<std::string>& opcodes) {
  std::set<std::string> operations;
  for (StringRef opcode : opcodes) {
    if (!opcode.contains('.') && opcode.contains('_')) opcode = opcode.split('_').second;
    opcode.consume_front("pk_");
    StringRef stem = opcode.substr(0, opcode.find_first_of("._"));
    // These two mostly make constants.
    if (stem == "bfrev" || stem == "brev") continue;
    stem.consume_back("rev");
    // The forms of one operation: v_dot4c and v_dot4, v_fmamk and v_fma, s_ff1 and v_ffbl, s_lshl1
    // to s_lshl4.
    for (StringRef family : {"dot4", "dot2", "fma", "mad"})
      if (stem.starts_with(family)) stem = family;
    if (stem == "ff1" || stem == "ctz") stem = "ffbl";
    if (stem == "flbit" || stem == "clz") stem = "ffbh";
    if (stem.size() == 5 && stem.starts_with("lshl")) stem = "lshl_add";
    if (!is_contained({"ld", "st", "mov", "movk", "cvta", "ret", "load", "store", "waitcnt", "nop",
                       "endpgm", "delay", "clause", "readfirstlane", "dual", "sendmsg"},
                      stem))
      operations.insert(stem.str());
  }
  return operations;
}

std::set<std::string> specialOpcodesIn(const std::set<std::string>& opcodes) {
  std::set<std::string> operations = operationsIn(opcodes);
  for (const char* plain :
       {"abs",  "add",  "and",      "andn2",     "ashr",   "bfe",  "bfi",  "cmp",
        "cmpk", "cmpx", "cndmask",  "cselect",   "cvt",    "lshl", "lshr", "max",
        "min",  "mul",  "mulk",     "addk",      "neg",    "not",  "or",   "pack",
        "perm", "prmt", "selp",     "setp",      "sext",   "shl",  "shr",  "sub",
        "subb", "xor",  "readlane", "writelane", "accvgpr"})
    operations.erase(plain);
  return operations;
}

} // namespace lanediff::triage
