// What a warp or a block does together, and special registers (PTX ISA 9.7.13, 9.7.14 and 10).
#include "inline_asm/ptx/statement.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/NVPTXAddrSpace.h>

using namespace llvm;

namespace lanediff::inline_asm {
namespace {

/// PTX ISA 10.29. Cooperative groups keep their scratch memory there.
Value* reservedSharedMemory(Body& b, bool isSecondPart) {
  constexpr StringLiteral name = "reserved.shared";
  constexpr unsigned part = 1024;
  Type* type = ArrayType::get(b.getInt8Ty(), 2 * uint64_t{part});
  GlobalVariable* memory = b.module().getOrInsertGlobal(name, type, [&] {
    return new GlobalVariable(b.module(), type, /*isConstant=*/false, GlobalValue::InternalLinkage,
                              PoisonValue::get(type), name, nullptr, GlobalValue::NotThreadLocal,
                              NVPTXAS::ADDRESS_SPACE_SHARED);
  });
  memory->setAlignment(Align(16));
  return b.CreatePtrToInt(b.CreateConstGEP1_32(b.getInt8Ty(), memory, isSecondPart ? part : 0),
                          b.getInt32Ty());
}

void shuffle(Statement& s) {
  StringRef mode = s.which({"up", "down", "bfly", "idx"});
  SmallVector<Value*> arguments{s.word(1), s.word(2), s.word(3)};
  if (s.has("sync")) arguments.insert(arguments.begin(), s.word(4));
  bool hasPredicate = s.elements(0) == 2;
  Value* result = s.call(Twine(s.has("sync") ? "shfl.sync." : "shfl.") + mode +
                             (hasPredicate ? ".i32p" : ".i32"),
                         arguments);
  if (!hasPredicate) return s.out(result);
  for (unsigned index : {0, 1}) s.out(s.b.CreateExtractValue(result, index), index);
}

void vote(Statement& s) {
  StringRef mode = s.which({"all", "any", "uni", "ballot"});
  s.out(s.has("sync") ? s.call("vote." + mode + ".sync", {s.word(2), s.predicate(1)})
                      : s.call("vote." + mode, s.predicate(1)));
}

void match(Statement& s) {
  s.has("sync");
  StringRef mode = s.which({"any", "all"});
  Value* result =
      s.call("match." + mode + ".sync.i" + Twine(s.type().width()) + (mode == "all" ? "p" : ""),
             {s.word(2), s.in(1)});
  if (mode == "any") return s.out(result);
  for (unsigned index = 0; index < std::min<size_t>(s.elements(0), 2); ++index)
    s.out(s.b.CreateExtractValue(result, index), index);
}

void reduce(Statement& s) {
  s.has("sync");
  StringRef operation = s.which({"add", "min", "max", "and", "or", "xor"});
  bool isUnsigned = operation.starts_with("m") && s.type().kind == ptx::Type::Kind::Unsigned;
  if (s.irType(s.type())->isFloatTy()) s.refuse();
  s.out(s.call(Twine("redux.sync.") + (isUnsigned ? "u" : "") + operation, {s.word(1), s.word(2)}));
}

/// The manual only promises the same leader each time. It is the lowest lane.
void elect(Statement& s) {
  s.has("sync");
  Value* members = s.call("vote.ballot.sync", {s.word(1), s.b.getTrue()});
  Value* leader = s.b.CreateBinaryIntrinsic(Intrinsic::cttz, members, s.b.getFalse());
  s.out(leader);
  s.out(s.b.CreateICmpEQ(leader, s.call("read.ptx.sreg.laneid", {})), 1);
}

void barrier(Statement& s) {
  if (s.has("warp") && s.has("sync")) return (void)s.call("bar.warp.sync", s.word(0));
  std::string aligned = s.name == "bar" || s.has("aligned") ? ".aligned" : "";
  if (s.has("cluster")) {
    s.which({"release", "acquire"});
    StringRef action = s.which({"arrive", "wait"});
    s.call("barrier.cluster." + action + (s.has("relaxed") ? ".relaxed" : "") + aligned, {});
    return;
  }
  s.has("cta");
  bool reduces = s.has("red");
  StringRef action = reduces ? s.which({"popc", "and", "or"}) : s.which({"sync", "arrive"});
  SmallVector<Value*> arguments;
  for (unsigned index = reduces; index < s.count(); ++index) arguments.push_back(s.word(index));
  bool hasCount = arguments.size() > (reduces ? 2 : 1);
  Value* result = s.call(Twine("barrier.cta.") + (reduces ? "red." : "") + action + aligned +
                             (hasCount ? ".count" : ".all"),
                         arguments);
  if (reduces) s.out(result);
}

/// Registers go in and out as bits, whatever the intrinsic's types.
SmallVector<Value*> registersFrom(Statement& s, unsigned first, ptx::Type type) {
  SmallVector<Value*> all;
  for (unsigned operand = first; operand < s.count(); ++operand)
    for (unsigned element = 0; element < s.elements(operand); ++element)
      all.push_back(s.in(operand, type, element));
  return all;
}

void scatter(Statement& s, Value* result) {
  if (!result->getType()->isStructTy()) return s.out(result);
  for (unsigned index = 0; index < result->getType()->getStructNumElements(); ++index)
    s.out(s.b.CreateExtractValue(result, index), index);
}

/// The intrinsic's name has the types that tell the forms of its shape apart.
void multiplyMatrices(Statement& s) {
  SmallVector<StringRef> parts = to_vector(split(s.mnemonic, '.'));
  erase_if(parts, [](StringRef part) { return part == "sync" || part == "aligned"; });
  if (parts.size() < 8) s.refuse();
  ArrayRef<StringRef> types = ArrayRef(parts).take_back(4);
  std::string shape = join(ArrayRef(parts).drop_back(4), ".");
  s.qualifiers.clear();
  for (const SmallVector<StringRef>& named :
       {to_vector(types), SmallVector{types[1], types[2]}, SmallVector{types[1]},
        SmallVector{types[0], types[3]}}) {
    std::string name = shape + "." + join(named, ".");
    bool isOfHalves = named.size() == 2 && named[0] == types[0] && named[1] == types[3];
    if (Statement::intrinsic(name) &&
        (named.size() == 4 || isOfHalves == (types[1] == "f16") || types[1] == types[0]))
      return scatter(
          s, s.call(name, registersFrom(s, 1, ptx::Type::bits(types[0] == "f64" ? 64 : 32))));
  }
  s.refuse();
}

void moveMatrices(Statement& s) {
  if (!s.has("sync") || !s.has("aligned") || !s.has("m8n8") || s.type().width() != 16) s.refuse();
  StringRef count = s.which({"x1", "x2", "x4"});
  std::string name =
      (s.name + ".sync.aligned.m8n8." + count + (s.has("trans") ? ".trans" : "") + ".b16").str();
  bool loads = s.name == "ldmatrix";
  if (count.empty() || s.elements(loads ? 0 : 1) != size_t(count[1] - '0') || s.count() != 2)
    s.refuse();
  if (!loads) {
    SmallVector<Value*> arguments{s.address(0)};
    append_range(arguments, registersFrom(s, 1, ptx::Type::bits(32)));
    s.call(name, arguments, s.b.getVoidTy());
    return;
  }
  SmallVector<Type*> words(s.elements(0), s.b.getInt32Ty());
  scatter(s, s.call(name, s.address(1),
                    words.size() == 1 ? words[0] : StructType::get(s.b.getContext(), words)));
}

} // namespace

Value* readSpecialRegister(Statement& s, StringRef name) {
  if (!name.consume_front("%")) return nullptr;
  if (name.consume_front("reserved_smem_offset_") && is_contained({"begin", "0", "1"}, name))
    return reservedSharedMemory(s.b, name == "1");
  std::string dotted = name.str();
  replace(dotted, '_', '.');
  for (const std::string& spelling : {name.str(), dotted})
    if (Statement::intrinsic("read.ptx.sreg." + spelling))
      return s.call("read.ptx.sreg." + spelling, {});
  return nullptr;
}

void addSynchronization(Translations& table) {
  table.add("shfl", shuffle);
  table.add("vote", vote);
  table.add("match", match);
  table.add("redux", reduce);
  table.add("elect", elect);
  table.add("bar barrier", barrier);
  table.add("mma", multiplyMatrices);
  table.add("ldmatrix stmatrix", moveMatrices);
  table.add("activemask", [](Statement& s) { s.out(s.call("activemask", {})); });
  table.add("nanosleep", [](Statement& s) { s.call("nanosleep", s.word(0)); });
  table.add("pmevent griddepcontrol", [](Statement& s) { s.qualifiers.clear(); });
}

} // namespace lanediff::inline_asm
