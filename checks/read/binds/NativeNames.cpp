#include "read/binds/NativeNames.h"
#include "read/binds/Expressions.h"
#include "read/wrappers/TypeParser.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace bindcheck {

static std::string withoutBlanks(StringRef Text) {
  std::string Result = Text.str();
  llvm::erase_if(Result, [](char C) { return isWhitespace(C); });
  return Result;
}

NativeName::NativeName(ReadContext &Ctx, JitTypes &Types,
                       const JittedBind &Input, StringRef Text)
    : Found(Ctx.Semantics, DeclarationName(), toClang(Input.Call->At),
            Sema::LookupOrdinaryName),
      Ctx(Ctx), Types(Types), Input(Input), Text(Text),
      Loc(toClang(Input.Call->At)), Words(tokenize(Text, Loc)) {
  Found.suppressDiagnostics();
}

bool NativeName::fail(NativeFault::Kind Kind, const Decl *At, StringRef Given,
                      StringRef Wanted) {
  Fault = NativeFault{Kind, At ? toLocation(At->getLocation()) : Location::None,
                      Ctx.Model.keep(Given), Ctx.Model.keep(Wanted)};
  return false;
}

QualType NativeName::parseGlobalType(Tokens Type) const {
  return parseType(Type, {Ctx.AST.getTranslationUnitDecl(), {}}, Ctx.Names,
                   Ctx.Semantics);
}

// The parts of the name.

static OverloadedOperatorKind findOperator(StringRef Spelling) {
  for (int Index = OO_None + 1; Index < NUM_OVERLOADED_OPERATORS; ++Index)
    if (const auto Kind = static_cast<OverloadedOperatorKind>(Index);
        Spelling == getOperatorSpelling(Kind))
      return Kind;
  return OO_None;
}

static int changeOfDepth(const MacroToken &Word) {
  return (Word.Text == "<") - (Word.Text == ">");
}

bool NativeName::parseTemplateArguments(Tokens List) {
  if (List.size() < 2 || List.front().Text != "<" || List.back().Text != ">")
    return false;
  TemplateArguments.emplace(Loc, Loc);
  for (List = List.drop_front().drop_back(); !List.empty();) {
    int Depth = 0;
    const Tokens Argument = List.take_until([&](const MacroToken &Word) {
      Depth += changeOfDepth(Word);
      return Depth == 0 && Word.Text == ",";
    });
    const QualType Type = parseGlobalType(Argument);
    if (Type.isNull())
      return false;
    TemplateArguments->addArgument(
        {TemplateArgument(Type), Ctx.AST.getTrivialTypeSourceInfo(Type, Loc)});
    List = List.drop_front(std::min(List.size(), Argument.size() + 1));
  }
  return true;
}

bool NativeName::parse() {
  Tokens Last = Words;
  int Depth = 0;
  for (const MacroToken &Word : Words) {
    if (Word.Text == "operator")
      break;
    if (Word.IsWord && Ctx.PP.isMacroDefined(Word.Text))
      return false;
    Depth += changeOfDepth(Word);
    if (Depth == 0 && Word.Text == "::") {
      IsQualified = true;
      Qualifier = {Words.begin(), &Word};
      Last = {&Word + 1, Words.end()};
    }
  }
  if (Last.empty() || !Last.front().IsWord)
    return false;
  if (Last.front().Text != "operator") {
    Found.setLookupName(Ctx.PP.getIdentifierInfo(Last.front().Text));
    return Last.size() == 1 || parseTemplateArguments(Last.drop_front());
  }
  const OverloadedOperatorKind Operator = findOperator(
      withoutBlanks(Text.substr(Last.front().Text.end() - Text.begin())));
  if (Operator != OO_None)
    Found.setLookupName(Ctx.AST.DeclarationNames.getCXXOperatorName(Operator));
  return Operator != OO_None;
}

// What another file can see.

/// A free function with external linkage may have a header that this file does
/// not include.
bool NativeName::isFileLocal(const NamedDecl &Declaration) const {
  if (!llvm::all_of(Declaration.redecls(), [&](const Decl *Other) {
        return isInSourceFile(Ctx.SM, Other->getLocation());
      }))
    return false;
  const auto *Class = dyn_cast<TagDecl>(&Declaration);
  if (!Class)
    Class = dyn_cast<TagDecl>(Declaration.getDeclContext());
  if (Class)
    return !Types.isReflected(*Class);
  if (isa<NamespaceDecl, FunctionDecl>(Declaration))
    return !Declaration.isExternallyVisible();
  return true;
}

/// Whether the global scope has it only by a `using namespace` in a source
/// file.
bool NativeName::needsLocalDirective(const NamedDecl &Declaration) const {
  const DeclContext *Home = Declaration.getDeclContext()->getRedeclContext();
  if (Home->isTranslationUnit())
    return false;
  bool IsNominated = false;
  for (const UsingDirectiveDecl *Directive :
       Ctx.AST.getTranslationUnitDecl()->using_directives())
    if (Directive->getNominatedNamespace()->InEnclosingNamespaceSetOf(Home)) {
      if (!isInSourceFile(Ctx.SM, Directive->getLocation()))
        return false;
      IsNominated = true;
    }
  return IsNominated;
}

/// As it is by FUNC, and is not by FUNC_CUSTOMNATIVE.
bool NativeName::isSpelledAsBound() const {
  const Expr *Code = Input.Code;
  if (const auto *Address = dyn_cast_or_null<UnaryOperator>(Code))
    Code = Address->getSubExpr()->IgnoreParens();
  if (!isa_and_nonnull<DeclRefExpr>(Code))
    return false;
  const auto Range =
      CharSourceRange::getTokenRange(Ctx.SM.getSpellingLoc(Code->getBeginLoc()),
                                     Ctx.SM.getSpellingLoc(Code->getEndLoc()));
  return withoutBlanks(Lexer::getSourceText(
             Range, Ctx.SM, Ctx.AST.getLangOpts())) == withoutBlanks(Text);
}

bool NativeName::meansBoundFunction() const {
  if (!Input.Function || Input.Function->getDeclName() != Found.getLookupName())
    return false;
  const Decl *Bound = Input.Function->getPrimaryTemplate();
  Bound = (Bound ? Bound : Input.Function)->getCanonicalDecl();
  return Input.Form->FormKind == NativeForm::Method ||
         llvm::any_of(
             Found,
             [&](const NamedDecl *Candidate) {
               return Candidate->getUnderlyingDecl()->getCanonicalDecl() ==
                      Bound;
             }) ||
         isSpelledAsBound();
}

bool NativeName::isScriptName() const {
  const Bind &Call = *Input.Call;
  const StringRef Name = Call.Syntax->Result.Name;
  return Input.AddedText == StringRef() &&
         (Text == Name || Text == (Call.Namespace + "::" + Name).str());
}

/// For a name that the bind itself uses. Each word that no `::` precedes is
/// looked up from where the name stands.
bool NativeName::areOutermostWordsVisible() {
  for (const MacroToken &Word : Words) {
    if (!Word.IsWord || (&Word != Words.begin() && (&Word)[-1].Text == "::"))
      continue;
    IdentifierInfo *Name = Ctx.PP.getIdentifierInfo(Word.Text);
    if (Name->getTokenID() != tok::identifier || Name->hasMacroDefinition() ||
        (&Word == Words.begin() && !IsQualified))
      continue;
    LookupResult Global(Ctx.Semantics, Name, Loc, Sema::LookupOrdinaryName);
    Global.suppressDiagnostics();
    Ctx.Semantics.LookupQualifiedName(Global, Ctx.AST.getTranslationUnitDecl());
    if (llvm::all_of(Global, [&](const NamedDecl *Candidate) {
          return isFileLocal(*Candidate) || needsLocalDirective(*Candidate);
        }))
      return fail(NativeFault::RelativeName, Input.Function, Word.Text);
  }
  return true;
}

// Lookups.

bool NativeName::lookUpIn(DeclContext &Scope) {
  Ctx.Semantics.LookupQualifiedName(Found, &Scope);
  // A class has all its members in one place, and a namespace does not.
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&Scope);
      Class && Found.empty())
    return fail(NativeFault::UnknownName, Class,
                Found.getLookupName().getAsString(),
                spell(*Ctx.Types.read(Class)));
  return !Found.isAmbiguous() &&
         llvm::all_of(Found, [](const NamedDecl *Candidate) {
           return Candidate->getUnderlyingDecl()->getAsFunction();
         });
}

bool NativeName::findInScope() {
  const DeclContext *Scope = Ctx.AST.getTranslationUnitDecl();
  if (!Qualifier.empty()) {
    const QualType Class = parseGlobalType(Qualifier);
    if (Class.isNull())
      Scope = Ctx.Names.scopeOf(
          Ctx.Names.path(joinTokens(Qualifier), {Scope, {}}).Decl);
    else if (Ctx.Semantics.isCompleteType(Loc, Class))
      Scope = Lookup::scopeOf(Class);
    else
      return false;
  }
  if (Scope && !lookUpIn(*const_cast<DeclContext *>(Scope)))
    return false;
  if (Found.empty() && isScriptName() && !isSpelledAsBound())
    return fail(NativeFault::UnknownName, nullptr, Text);
  return !Found.empty() || !IsQualified;
}

bool NativeName::findFunction() {
  const bool IsOwnName = Input.Function && isSpelledAsBound();
  if (IsOwnName && isFileLocal(*Input.Function))
    return fail(NativeFault::FileLocalName, Input.Function);
  const bool IsParsed = parse();
  if ((IsOwnName && !areOutermostWordsVisible()) || !IsParsed || !findInScope())
    return false;

  auto IsLocal = [&](const NamedDecl *Candidate) {
    return isFileLocal(*Candidate->getUnderlyingDecl());
  };
  if (!Found.empty() && llvm::all_of(Found, IsLocal))
    return fail(NativeFault::FileLocalName, *Found.begin());
  // Clang cannot be made to overlook an overload that the arguments lead to.
  if (llvm::any_of(Found, IsLocal))
    return false;
  if (!IsQualified) {
    LookupResult::Filter Candidates = Found.makeFilter();
    while (Candidates.hasNext())
      if (const NamedDecl *Candidate = Candidates.next();
          isFileLocal(*Candidate) || needsLocalDirective(*Candidate))
        Candidates.erase();
    Candidates.done();
  }
  return !Found.empty() || IsOwnName;
}

bool NativeName::findMember(CXXRecordDecl &Class) {
  return parse() && !IsQualified && lookUpIn(Class);
}

bool NativeName::findClass(QualType &Class) {
  Class = parseGlobalType(Words);
  if (!Class.isNull())
    return Class->isRecordType() && Ctx.Semantics.isCompleteType(Loc, Class);
  if (Words.size() == 1 && !Ctx.PP.isMacroDefined(Text) &&
      Ctx.Names.path(Text, {Ctx.AST.getTranslationUnitDecl(), {}}).isAbsent())
    return fail(NativeFault::UnknownName, nullptr, Text);
  return false;
}

} // namespace bindcheck
