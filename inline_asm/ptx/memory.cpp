// Loads, stores, atomics, fences and asynchronous copies (PTX ISA 9.7.9 and 9.7.13).
#include "inline_asm/ptx/statement.h"

#include <llvm/Support/NVPTXAddrSpace.h>

using namespace llvm;

namespace lanediff::inline_asm {
namespace {

using enum AtomicOrdering;
using Kind = ptx::Type::Kind;
using namespace NVPTXAS;

AtomicOrdering orderingOf(Statement& s, AtomicOrdering otherwise) {
  s.which({"weak", "mmio"});
  for (auto [name, ordering] : {std::pair("relaxed", Monotonic),
                                {"acquire", Acquire},
                                {"release", Release},
                                {"acq_rel", AcquireRelease},
                                {"sc", SequentiallyConsistent}})
    if (s.has(name)) return ordering;
  return otherwise;
}

SyncScope::ID scopeOf(Statement& s) {
  StringRef scope = s.which({"cta", "cluster", "gpu", "gl", "sys"});
  return s.b.getContext().getOrInsertSyncScopeID(scope == "cta"       ? "block"
                                                 : scope == "cluster" ? "cluster"
                                                 : scope == "sys"     ? ""
                                                                      : "device");
}

/// A vector's elements are accessed one by one, and the first has the alignment of all.
void forEachElement(Statement& s, unsigned address,
                    function_ref<void(unsigned, Value*, Align)> access) {
  StringRef vector = s.which({"v2", "v4", "v8"});
  unsigned count = vector.empty() ? 1 : vector[1] - '0', size = s.type().width() / 8;
  if (size == 0) s.refuse();
  s.ignoreCacheHints();
  Value* base = s.address(address);
  for (unsigned index = 0; index < count; ++index)
    access(index, index == 0 ? base : s.b.CreateConstGEP1_32(s.b.getInt8Ty(), base, index * size),
           Align(index == 0 ? size * count : size));
}

void load(Statement& s) {
  ptx::Type bits = ptx::Type::bits(s.type().width());
  forEachElement(s, 1, [&](unsigned index, Value* address, Align alignment) {
    LoadInst* load = s.b.CreateAlignedLoad(s.irType(bits), address, alignment, s.has("volatile"));
    if (AtomicOrdering ordering = orderingOf(s, NotAtomic); ordering != NotAtomic)
      load->setAtomic(ordering, scopeOf(s));
    if (s.has("nc"))
      load->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(s.b.getContext(), {}));
    s.out(load, index);
  });
}

void store(Statement& s) {
  forEachElement(s, 0, [&](unsigned index, Value* address, Align alignment) {
    Value* value = s.b.as(s.in(1, s.type(), index), s.b.getIntNTy(s.type().width()));
    StoreInst* store = s.b.CreateAlignedStore(value, address, alignment, s.has("volatile"));
    if (AtomicOrdering ordering = orderingOf(s, NotAtomic); ordering != NotAtomic)
      store->setAtomic(ordering, scopeOf(s));
  });
}

AtomicRMWInst::BinOp operationOf(Statement& s, bool isFloat) {
  using enum AtomicRMWInst::BinOp;
  bool isSigned = s.type().kind == Kind::Signed;
  if (isFloat && !s.has("add")) s.refuse();
  for (auto [name, operation] : {std::pair("add", isFloat ? FAdd : Add),
                                 {"and", And},
                                 {"or", Or},
                                 {"xor", Xor},
                                 {"exch", Xchg},
                                 {"inc", UIncWrap},
                                 {"dec", UDecWrap},
                                 {"min", isSigned ? Min : UMin},
                                 {"max", isSigned ? Max : UMax}})
    if (s.has(name)) return operation;
  s.refuse();
}

void atomic(Statement& s) {
  unsigned first = s.name == "atom" ? 1 : 0;
  AtomicOrdering ordering = orderingOf(s, Monotonic);
  SyncScope::ID scope = scopeOf(s);
  s.has("noftz");
  forEachElement(s, first, [&](unsigned index, Value* address, Align alignment) {
    Value *operand = s.in(first + 1, s.type(), index), *old = nullptr;
    if (s.has("cas")) {
      old =
          s.b.CreateAtomicCmpXchg(address, operand, s.in(first + 2), alignment, ordering,
                                  AtomicCmpXchgInst::getStrongestFailureOrdering(ordering), scope);
      old = s.b.CreateExtractValue(old, 0);
    } else {
      AtomicRMWInst::BinOp operation = operationOf(s, operand->getType()->isFPOrFPVectorTy());
      old = s.b.CreateAtomicRMW(operation, address, operand, alignment, ordering, scope);
    }
    if (first != 0) s.out(old, index);
  });
}

void convertAddress(Statement& s) {
  unsigned space = s.space(), generic = ADDRESS_SPACE_GENERIC;
  bool isToSpace = s.has("to");
  Value* pointer = s.address(1, isToSpace ? generic : space);
  s.out(s.b.CreateAddrSpaceCast(pointer, s.b.getPtrTy(isToSpace ? space : generic)));
}

void copyAsynchronously(Statement& s) {
  if (!s.has("async")) s.refuse();
  if (s.has("commit_group")) return (void)s.call("cp.async.commit.group", {});
  if (s.has("wait_all")) return (void)s.call("cp.async.wait.all", {});
  if (s.has("wait_group") && isa<Constant>(s.word(0)))
    return (void)s.call("cp.async.wait.group", s.word(0));
  if (s.has("mbarrier") && s.has("arrive")) {
    Value* barrier = s.address(0);
    const char* counting = s.has("noinc") ? ".noinc" : "";
    s.call(Twine("cp.async.mbarrier.arrive") + counting +
               (s.space() == ADDRESS_SPACE_SHARED ? ".shared" : ""),
           barrier);
    return;
  }
  const auto* size = dyn_cast<ConstantInt>(s.word(2));
  StringRef cache = s.which({"ca", "cg"});
  if (!size || !s.has("global") || s.which({"shared", "shared::cta"}).empty()) s.refuse();
  bool hasSourceSize = s.count() > (s.has("L2::cache_hint") ? 4 : 3);
  s.ignoreCacheHints();
  SmallVector<Value*> arguments{s.address(0, ADDRESS_SPACE_SHARED),
                                s.address(1, ADDRESS_SPACE_GLOBAL)};
  if (hasSourceSize) {
    // A predicate in that place says that nothing is read.
    Value* given = s.word(3);
    auto* extension = dyn_cast<ZExtInst>(given);
    arguments.push_back(extension && extension->getSrcTy()->isIntegerTy(1)
                            ? s.b.CreateSelect(extension->getOperand(0), s.b.getInt32(0), s.word(2))
                            : given);
  }
  s.call("cp.async." + cache + ".shared.global." + Twine(size->getZExtValue()) +
             (hasSourceSize ? ".s" : ""),
         arguments);
}

void useMbarrier(Statement& s) {
  if (s.has("pending_count")) return s.out(s.call("mbarrier.pending.count", s.in(1)));
  s.has("cta");
  s.which({"release", "acquire"});
  const char* space = s.space() == ADDRESS_SPACE_SHARED ? ".shared" : "";
  if (s.has("init")) return (void)s.call(Twine("mbarrier.init") + space, {s.address(0), s.word(1)});
  if (s.has("inval")) return (void)s.call(Twine("mbarrier.inval") + space, s.address(0));
  // That `try_wait` may sleep first cannot be told.
  if (!s.which({"test_wait", "try_wait"}).empty())
    return s.out(s.call(Twine("mbarrier.test.wait") + space, {s.address(1), s.in(2)}));
  StringRef arrival = s.which({"arrive", "arrive_drop"});
  if (arrival.empty()) s.refuse();
  std::string name = arrival == "arrive" ? "mbarrier.arrive" : "mbarrier.arrive.drop";
  if (s.has("noComplete"))
    return s.out(s.call(name + ".noComplete" + space, {s.address(1), s.word(2)}));
  if (s.count() > 2) {
    // All but the last of several arrivals cannot complete the phase.
    Value* others = s.b.CreateSub(s.word(2), s.b.getInt32(1));
    BasicBlock *several = s.b.newBlock(), *last = s.b.newBlock();
    s.b.CreateCondBr(s.b.CreateIsNull(others), last, several);
    s.b.SetInsertPoint(several);
    s.call(name + ".noComplete" + space, {s.address(1), others});
    s.b.CreateBr(last);
    s.b.SetInsertPoint(last);
  }
  s.out(s.call(name + space, s.address(1)));
}

} // namespace

void addMemory(Translations& table) {
  using S = Statement&;
  table.add("ld ldu", load);
  table.add("st", store);
  table.add("atom red", atomic);
  table.add("cvta", convertAddress);
  table.add("cp", copyAsynchronously);
  table.add("mbarrier", useMbarrier);
  table.add("fence membar", [](S s) {
    AtomicOrdering ordering =
        orderingOf(s, s.name == "fence" ? AcquireRelease : SequentiallyConsistent);
    if (ordering == Monotonic) s.refuse();
    s.b.CreateFence(ordering, scopeOf(s));
  });
  table.add("isspacep", [](S s) {
    StringRef space = s.which({"global", "shared", "shared::cta", "local", "const"});
    s.out(s.call("isspacep." + space.split("::").first, s.address(1, ADDRESS_SPACE_GENERIC)));
  });
  table.add("prefetch prefetchu", [](S s) { s.qualifiers.clear(); });
  table.add("createpolicy", [](S s) {
    s.qualifiers.clear();
    s.out(s.b.CreateFreeze(PoisonValue::get(s.b.getInt64Ty())));
  });
}

} // namespace lanediff::inline_asm
