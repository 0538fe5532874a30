// The clang-tidy check `lanediff-evaluation-order`. C++ evaluates a call's arguments, and most
// operators' operands, in any order. If two of them draw a random choice or emit IR, a kernel's
// text depends on the compiler that built lanediff.
#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang/ASTMatchers/ASTMatchFinder.h>

using namespace clang;

namespace {

bool isNamed(const NamedDecl& declaration, ArrayRef<StringRef> names) {
  return declaration.getIdentifier() && llvm::is_contained(names, declaration.getName());
}

bool isOurs(const Decl& declaration) {
  return !declaration.getASTContext().getSourceManager().isInSystemHeader(
      declaration.getLocation());
}

/// Whether the class is a source of choices or a place for IR, or is one of ours that holds one.
bool isStateful(const CXXRecordDecl* record, unsigned depth = 0) {
  if (!record || record->isLambda()) return false;
  if (isNamed(*record, {"Random", "IRBuilderBase", "IRBuilder", "Module", "Frame"})) return true;
  // The bound on the depth ends the search in classes that point to themselves.
  if (!record->hasDefinition() || !isOurs(*record) || depth == 4) return false;
  auto holds = [&](QualType type) {
    if (!type->getPointeeType().isNull()) type = type->getPointeeType();
    return !type.isConstQualified() && isStateful(type->getAsCXXRecordDecl(), depth + 1);
  };
  return llvm::any_of(record->bases(), [&](const auto& base) { return holds(base.getType()); }) ||
         llvm::any_of(record->fields(), [&](const auto* field) { return holds(field->getType()); });
}

/// Whether the callee can draw or emit through this argument.
bool lendsState(const Expr* argument) {
  if (isa<CXXDefaultArgExpr>(argument)) return false;
  QualType type = argument->getType();
  if (const CXXRecordDecl* record = type->getAsCXXRecordDecl())
    if (isNamed(*record, {"InsertPosition"})) return true;
  if (type->isPointerType()) type = type->getPointeeType();
  return !type.isConstQualified() && isStateful(type->getAsCXXRecordDecl());
}

/// Whether running code draws or emits. Our own functions are judged by their bodies where those
/// are in sight, and all others by what they are given.
class Effects {
public:
  bool in(const Stmt* code) {
    if (!code || isa<LambdaExpr, UnaryExprOrTypeTraitExpr>(code)) return false;
    if (const auto* call = dyn_cast<CallExpr>(code); call && of(*call)) return true;
    if (const auto* construction = dyn_cast<CXXConstructExpr>(code);
        construction && of(*construction))
      return true;
    return llvm::any_of(code->children(), [&](const Stmt* child) { return in(child); });
  }

private:
  bool of(const CXXConstructExpr& construction) {
    const CXXConstructorDecl* constructor = construction.getConstructor();
    return !constructor->isCopyOrMoveConstructor() &&
           llvm::any_of(construction.arguments(), lendsState);
  }

  bool of(const CallExpr& call) {
    const FunctionDecl* callee = call.getDirectCallee();
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
    if (method && isNamed(*method->getParent(), {"Random"})) return !method->isConst();
    if (callee && isOurs(*callee) && callee->hasBody()) return inBodyOf(*callee);
    if (method && method->isInstance() && isStateful(method->getParent())) {
      if (isOurs(*method)) return !method->isConst();
      // Many of LLVM's getters are not const.
      std::string name = method->getNameAsString();
      return llvm::any_of(ArrayRef<StringRef>{"Create", "Insert", "Set", "getOrInsert"},
                          [&](StringRef verb) { return StringRef(name).starts_with(verb); });
    }
    // What a callback has captured cannot be seen. One that returns a value of the IR may emit it.
    bool isCallback =
        !callee || (method && isNamed(*method->getParent(), {"function", "function_ref"}));
    if (const CXXRecordDecl* returned = call.getType()->getPointeeCXXRecordDecl())
      if (isCallback && isNamed(*returned, {"Value"})) return true;
    return llvm::any_of(call.arguments(), [&](const Expr* argument) {
      return lendsState(argument) || inLambda(argument->getType()->getAsCXXRecordDecl());
    });
  }

  bool inLambda(const CXXRecordDecl* closure) {
    if (!closure || !closure->isLambda()) return false;
    if (const FunctionTemplateDecl* generic = closure->getDependentLambdaCallOperator())
      return llvm::any_of(generic->specializations(),
                          [&](const FunctionDecl* instance) { return inBodyOf(*instance); });
    return inBodyOf(*closure->getLambdaCallOperator());
  }

  bool inBodyOf(const FunctionDecl& function) {
    const Stmt* body = function.getBody();
    if (auto [entry, isNew] = known.try_emplace(body, false); !isNew) return entry->second;
    bool result = in(body);
    return known[body] = result;
  }

  llvm::DenseMap<const Stmt*, bool> known;
};

/// The block changes under whatever emits a branch.
bool readsInsertionPoint(const Stmt* code) {
  if (!code || isa<LambdaExpr>(code)) return false;
  if (const auto* member = dyn_cast<MemberExpr>(code))
    if (isNamed(*member->getMemberDecl(), {"GetInsertBlock", "GetInsertPoint"})) return true;
  return llvm::any_of(code->children(), readsInsertionPoint);
}

/// The operands whose order C++20 leaves open: [expr.call], [over.match.oper], [dcl.init.list].
SmallVector<const Expr*> unorderedOperands(const Expr& expression) {
  auto isOrdered = [](OverloadedOperatorKind kind) {
    return CXXOperatorCallExpr::isAssignmentOp(kind) ||
           llvm::is_contained({OO_AmpAmp, OO_PipePipe, OO_Comma, OO_LessLess, OO_GreaterGreater,
                               OO_Subscript, OO_ArrowStar},
                              kind);
  };
  if (const auto* binary = dyn_cast<BinaryOperator>(&expression)) {
    if (isOrdered(BinaryOperator::getOverloadedOperator(binary->getOpcode()))) return {};
    return {binary->getLHS(), binary->getRHS()};
  }
  if (const auto* construction = dyn_cast<CXXConstructExpr>(&expression)) {
    if (construction->isListInitialization()) return {};
    return SmallVector<const Expr*>(construction->arguments());
  }
  SmallVector<const Expr*> arguments(cast<CallExpr>(expression).arguments());
  if (const auto* overloaded = dyn_cast<CXXOperatorCallExpr>(&expression)) {
    if (isOrdered(overloaded->getOperator())) return {};
    if (overloaded->getOperator() == OO_Call) arguments.erase(arguments.begin());
  }
  return arguments;
}

class EvaluationOrder : public tidy::ClangTidyCheck {
public:
  using ClangTidyCheck::ClangTidyCheck;

  void registerMatchers(ast_matchers::MatchFinder* finder) override {
    using namespace ast_matchers;
    finder->addMatcher(callExpr().bind("site"), this);
    finder->addMatcher(cxxConstructExpr().bind("site"), this);
    finder->addMatcher(binaryOperator().bind("site"), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult& match) override {
    const Expr& site = *match.Nodes.getNodeAs<Expr>("site");
    SmallVector<const Expr*> operands = unorderedOperands(site);
    if (operands.size() < 2) return;
    SmallVector<SourceRange> changing, reading;
    for (const Expr* operand : operands)
      if (effects.in(operand))
        changing.push_back(operand->getSourceRange());
      else if (readsInsertionPoint(operand))
        reading.push_back(operand->getSourceRange());
    if (changing.empty() || changing.size() + reading.size() < 2) return;
    diag(site.getExprLoc(), "these operands draw choices or emit IR in an unspecified order; put "
                            "them in braces, or name all but the last")
        << ArrayRef(changing) << ArrayRef(reading);
  }

private:
  Effects effects;
};

class Checks : public tidy::ClangTidyModule {
  void addCheckFactories(tidy::ClangTidyCheckFactories& factories) override {
    factories.registerCheck<EvaluationOrder>("lanediff-evaluation-order");
  }
};

const tidy::ClangTidyModuleRegistry::Add<Checks> registered("lanediff", "");

} // namespace
