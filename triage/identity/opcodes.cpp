#include "triage/identity/opcodes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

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
    if (stem == "min3" || stem == "max3") stem = "min3/max3";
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

std::optional<std::string> patternOf(StringRef instruction, bool hasSelect) {
  // A predicate in PTX.
  if (instruction.starts_with("@")) instruction = getToken(instruction).second;
  StringRef opcode = getToken(instruction).first;
  if (opcode.starts_with("v_perm_")) return "perm";
  if (opcode.contains("_mix")) return "fma_mix";
  std::set<std::string> special = specialOpcodesIn({opcode.str()}),
                        plain = operationsIn({opcode.str()});
  if (!special.empty()) return *special.begin();
  if (hasSelect && (plain.contains("min") || plain.contains("max"))) return "min/max";
  return hasSelect && plain.contains("abs") ? std::optional("abs") : std::nullopt;
}

std::optional<std::string> encodingOf(StringRef instruction) {
  StringRef opcode = getToken(instruction).first;
  if (opcode.ends_with("_dpp") && !opcode.starts_with("v_mov_")) return "dpp";
  if (opcode.ends_with("_f32_sdwa") && !opcode.starts_with("v_cvt_")) return "sdwa on floats";
  if (opcode.ends_with("_sdwa") && instruction.contains("sext(")) return "sdwa with sext";
  return std::nullopt;
}

} // namespace lanediff::triage
