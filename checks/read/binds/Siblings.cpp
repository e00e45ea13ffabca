#include "read/binds/Siblings.h"
#include "engine/Operators.h"
#include "read/binds/Expressions.h"
#include "read/clang/Mentions.h"

using namespace clang;

namespace bindcheck {

using Declarations = SmallVector<const NamedDecl *, 2>;

/// What \p Name finds in \p Scope, or else in its bases.
static Declarations findMembers(const DeclContext &Scope,
                                DeclarationName Name) {
  Declarations Found;
  append_range(Found, Scope.lookup(Name));
  const auto *Class = dyn_cast<CXXRecordDecl>(&Scope);
  if (Found.empty() && Class && Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (const DeclContext *Inherited = Lookup::scopeOf(Base.getType()))
        append_range(Found, findMembers(*Inherited, Name));
  return Found;
}

/// The class or namespace in which the author would have looked for the name.
static const DeclContext &scopeAround(ReadContext &Ctx, const ValueDecl &Given,
                                      const Bind &Call) {
  const DeclContext *Scope = Given.getDeclContext()->getRedeclContext();
  const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
  if (!Class || !Call.Class)
    return *Scope;
  const CppType *Bound = Call.Class->Type
                             ? Call.Class->Type
                             : Call.Names->lookup(Call.Class->baseName()).Type;
  const CXXRecordDecl *Derived =
      Bound && Bound->derivesFrom(*Ctx.Types.read(Class))
          ? Ctx.Types.definitionOf(*Bound)
          : nullptr;
  return Derived ? *Derived : *Scope;
}

static bool haveSameSignature(const ASTContext &AST, const FunctionDecl &A,
                              const FunctionDecl &B) {
  return A.isCXXInstanceMember() == B.isCXXInstanceMember() &&
         AST.hasSameType(A.getReturnType(), B.getReturnType()) &&
         std::equal(
             A.param_begin(), A.param_end(), B.param_begin(), B.param_end(),
             [&](const ParmVarDecl *X, const ParmVarDecl *Y) {
               return AST.hasSameUnqualifiedType(X->getType(), Y->getType());
             });
}

/// The names in the body of a foreign function. Only its text can be had.
static SmallVector<StringRef> namesInForeignBody(ReadContext &Ctx,
                                                 const FunctionDecl &Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  const FunctionDecl *Definition =
      (Pattern ? Pattern : &Function)->getDefinition();
  if (!Definition || Definition->isDefaulted() ||
      !Definition->getLocation().isFileID() ||
      Ctx.Own.contains(Definition->getLocation()))
    return {};
  const auto [File, Offset] =
      Ctx.SM.getDecomposedLoc(Definition->getLocation());
  SmallVector<StringRef> Names;
  int Depth = 0;
  bool HasEnded = false;
  forEachNameOrBrace(Ctx.SM.getBufferData(File).drop_front(Offset),
                     Ctx.AST.getLangOpts(), [&](const NameOrBrace &Found) {
                       if (Found.Text == "{")
                         ++Depth;
                       else if (Found.Text == "}")
                         HasEnded |= --Depth == 0;
                       else if (Depth > 0 && !HasEnded)
                         Names.push_back(Found.Text);
                     });
  return Names;
}

/// Whether \p Caller calls \p Callee, whatever else it does.
static bool calls(ReadContext &Ctx, const FunctionDecl &Caller,
                  const FunctionDecl &Callee) {
  const Stmt *Body = Ctx.Own.bodyOf(Caller);
  if (!Body)
    return llvm::is_contained(namesInForeignBody(Ctx, Caller),
                              identifierOf(&Callee));
  return holds(*Body, [&](const Stmt &Part) {
    const auto *Call = dyn_cast<CallExpr>(&Part);
    return Call && declaresSameEntity(Call->getDirectCallee(), &Callee);
  });
}

/// Whether all that \p Caller does is to hand its parameters on to \p Callee.
static bool forwardsTo(ReadContext &Ctx, const FunctionDecl &Caller,
                       const FunctionDecl &Callee) {
  if (SmallVector<StringRef> Names = namesInForeignBody(Ctx, Caller);
      !Names.empty()) {
    llvm::erase_if(Names, [&](StringRef Name) {
      return Name == "return" || Name == "this" ||
             any_of(Caller.parameters(), [&](const ParmVarDecl *Parameter) {
               return identifierOf(Parameter) == Name;
             });
    });
    return Names.size() == 1 && Names.front() == identifierOf(&Callee);
  }
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Ctx.Own.bodyOf(Caller));
  if (!Body || Body->size() != 1)
    return false;
  const auto *Return = dyn_cast<ReturnStmt>(Body->body_front());
  const Expr *Result =
      Return ? Return->getRetValue() : dyn_cast<Expr>(Body->body_front());
  const auto *Call = Result ? dyn_cast<CallExpr>(unwrap(Result)) : nullptr;
  return Call && declaresSameEntity(Call->getDirectCallee(), &Callee) &&
         llvm::all_of(Call->arguments(), [](const Expr *Argument) {
           return isa_and_nonnull<ParmVarDecl>(
               variableNamed(*unwrap(Argument)));
         });
}

/// Whether \p Given is named as a version of \p Name that is made for scripts
/// would be, such as `K2_Fire` or `FireChecked`.
static bool isNamedAsStandIn(const FunctionDecl &Given, StringRef Name) {
  const StringRef Own = identifierOf(&Given);
  const size_t Start = Own.find(Name);
  if (Start == StringRef::npos)
    return false;
  const std::string Rest =
      (Own.take_front(Start) + Own.drop_front(Start + Name.size())).str();
  return (Start > 0 && !isa<CXXMethodDecl>(Given)) ||
         StringRef(Rest).contains('_') ||
         any_of(engine::StandInWords,
                [&](StringRef Word) { return StringRef(Rest).contains(Word); });
}

/// Whether \p Other could take the place of \p Given, and would then differ.
static bool isRival(ReadContext &Ctx, const ValueDecl &Given,
                    const ValueDecl &Other) {
  if (Other.isInvalidDecl() || Other.isDeprecated() ||
      Other.getAccess() == AS_private || Other.getAccess() == AS_protected)
    return false;
  // All the world shares the global namespace.
  auto FileOf = [&](const Decl &Declaration) {
    return Ctx.SM.getFileID(
        Ctx.SM.getExpansionLoc(Declaration.getCanonicalDecl()->getLocation()));
  };
  if (Given.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
      FileOf(Given) != FileOf(Other))
    return false;

  if (const auto *Function = dyn_cast<FunctionDecl>(&Given)) {
    const auto *Rival = dyn_cast<FunctionDecl>(&Other);
    return Rival && !Rival->isDeleted() &&
           haveSameSignature(Ctx.AST, *Function, *Rival) &&
           // One operator is often written with its opposite.
           (Rival->isOverloadedOperator() ||
            (!isNamedAsStandIn(*Function, Other.getName()) &&
             !calls(Ctx, *Function, *Rival))) &&
           !forwardsTo(Ctx, *Rival, *Function);
  }
  if (isa<VarDecl>(Given) != isa<VarDecl>(Other) ||
      !Ctx.AST.hasSameUnqualifiedType(Given.getType(), Other.getType()))
    return false;
  // The members of a union are names for one place.
  const auto *Class = dyn_cast<CXXRecordDecl>(Given.getDeclContext());
  return isa<VarDecl>(Given) || Class != Other.getDeclContext() ||
         (!Class->isInvalidDecl() &&
          Ctx.AST.getFieldOffset(&Given) != Ctx.AST.getFieldOffset(&Other));
}

/// The C++ name that goes with the script's. Empty if there is none.
static DeclarationName cppNameOf(ReadContext &Ctx, const ValueDecl &Given,
                                 const Bind &Call) {
  const StringRef Name = Call.Syntax->Result.Name;
  if (Given.getDeclName().isIdentifier())
    return Name == identifierOf(&Given) ? nullptr
                                        : findIdentifier(Ctx.PP, Name);
  const OverloadedOperatorKind Own =
      Given.getDeclName().getCXXOverloadedOperator();
  auto HasScriptsName = [&](OverloadedOperatorKind Kind) {
    return Name == engine::scriptNameOfOperator(std::string("operator") +
                                                    getOperatorSpelling(Kind),
                                                Call.Syntax->Parameters.size());
  };
  if (Own == OO_None || Call.BindKind != Bind::Method || HasScriptsName(Own))
    return {};
  for (int Number = OO_None + 1; Number < NUM_OVERLOADED_OPERATORS; ++Number)
    if (const auto Kind = static_cast<OverloadedOperatorKind>(Number);
        HasScriptsName(Kind))
      return Ctx.AST.DeclarationNames.getCXXOperatorName(Kind);
  return {};
}

void noteSibling(ReadContext &Ctx, const ValueDecl &Given, Bind &Call) {
  if (Call.Syntax->Result.Name.empty() || !Given.getDeclName() ||
      Given.isInvalidDecl() || Given.getDeclContext()->isFunctionOrMethod() ||
      !(Call.isGlobal() || Call.isVariable() || Call.BindKind == Bind::Method))
    return;
  const DeclarationName Name = cppNameOf(Ctx, Given, Call);
  if (!Name)
    return;
  for (const NamedDecl *Found :
       findMembers(scopeAround(Ctx, Given, Call), Name))
    if (const NamedDecl *Other = Found->getUnderlyingDecl();
        isa<FunctionDecl, VarDecl, FieldDecl, IndirectFieldDecl>(Other) &&
        isRival(Ctx, Given, *cast<ValueDecl>(Other))) {
      Call.SiblingAt = toLocation(Other->getLocation());
      Call.SiblingName = Ctx.Model.keep(Name.getAsString());
    }
}

static const EnumConstantDecl *
findEnumerator(ReadContext &Ctx, const EnumDecl &Enum, const Twine &Name) {
  const IdentifierInfo *Identifier = findIdentifier(Ctx.PP, Name.str());
  return Identifier ? Enum.lookup(Identifier).find_first<EnumConstantDecl>()
                    : nullptr;
}

void noteSibling(ReadContext &Ctx, const EnumDecl &Origin, EnumValue &Entry) {
  const EnumDecl *Enum = Origin.getDefinition();
  if (!Enum || Enum->enumerators().empty() || !Entry.Name || !Entry.Value)
    return;
  const EnumConstantDecl *Sibling =
      findEnumerator(Ctx, *Enum, Entry.Name.Value);
  // Script leaves out the `ECC_` of `ECC_Camera`.
  if (!Sibling)
    Sibling = findEnumerator(
        Ctx, *Enum,
        identifierOf(*Enum->enumerator_begin()).split('_').first + "_" +
            Entry.Name.Value);
  auto HasValue = [&](const EnumConstantDecl *Enumerator) {
    return Enumerator->getInitVal().extOrTrunc(32).getSExtValue() ==
           *Entry.Value;
  };
  if (!Sibling || Sibling->isDeprecated() || HasValue(Sibling))
    return;
  const auto Given = llvm::find_if(Enum->enumerators(), HasValue);
  // `Ctrl` is as much the name of `Mod_Ctrl` as of `Key_Ctrl`.
  auto HasName = [&](const EnumConstantDecl *Enumerator) {
    return HasValue(Enumerator) &&
           identifierOf(Enumerator).ends_with(("_" + Entry.Name.Value).str());
  };
  if (Given == Enum->enumerator_end() || any_of(Enum->enumerators(), HasName))
    return;
  Entry.GivenEnumerator = identifierOf(*Given);
  Entry.SiblingAt = toLocation(Sibling->getLocation());
}

} // namespace bindcheck
