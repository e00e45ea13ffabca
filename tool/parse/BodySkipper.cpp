#include "tool/parse/BodySkipper.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "read/binds/CodeIndex.h"
#include "read/binds/KnownValues.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

static uint32_t hashName(const IdentifierInfo *Name) {
  return static_cast<uint32_t>(xxHash64(Name->getName()));
}

BodySkipper::BodySkipper(Preprocessor &PP, const UnreadCode &InPreamble)
    : PP(PP), InPreamble(InPreamble) {
  auto Add = [&](StringRef Word) {
    Words[PP.getIdentifierInfo(Word)] =
        engine::isEverydayWord(Word) ? WordKind::Everyday : WordKind::Binding;
  };
  for (const engine::BindFunction &Function : engine::BindFunctions)
    Add(Function.Name);
  for (const engine::ClassFunction &Function : engine::ClassFunctions)
    Add(Function.Name);
  for (StringRef Function : engine::MetadataFunctions)
    Add(Function);
  Add(engine::BindsClassName);
  Add(engine::PhasedBindClassName);
  Add(engine::RegisterBindsFunction);
  Add(engine::TemplateCallbackFunction);
  Add(engine::SetNamespaceFunction);
  for (ArrayRef<llvm::StringLiteral> Functions :
       {ArrayRef(engine::LambdaFunctions), ArrayRef(engine::RemoveByHandleFunctions),
        ArrayRef(engine::ClearFunctions), ArrayRef(engine::RemoveByOwnerFunction)})
    for (StringRef Function : Functions)
      Words[PP.getIdentifierInfo(Function)] = WordKind::Callback;
}

BodySkipper::FileKind BodySkipper::kindOfFileAt(SourceLocation Loc) {
  const SourceManager &SM = PP.getSourceManager();
  Loc = SM.getExpansionLoc(Loc);
  auto [Entry, IsNew] = FileKinds.try_emplace(SM.getFileID(Loc));
  if (!IsNew)
    return Entry->second;
  if (Entry->first == SM.getMainFileID() ||
      (!SM.isInSystemHeader(Loc) && !engine::isHeaderPath(SM.getFilename(Loc))))
    return Entry->second = FileKind::Source;
  return Entry->second =
             SM.getBufferData(Entry->first).contains(engine::BindsClassName)
                 ? FileKind::BinderHeader
                 : FileKind::PlainHeader;
}

/// Fills Body, and leaves the parser where it was.
void BodySkipper::lookAhead(const Token &First) {
  Body.assign(1, First);
  PP.EnableBacktrackAtThisPos();
  // Braces also close in `: A{1}, B{2} {...}` and in `try {...} catch`.
  const bool IsPlainBlock = First.is(tok::l_brace);
  for (int Depth = IsPlainBlock; Body.back().isNot(tok::eof);) {
    const bool HasClosed = Depth <= 0 && Body.back().is(tok::r_brace);
    if (HasClosed && IsPlainBlock)
      break;
    Token Next;
    PP.Lex(Next);
    if (HasClosed &&
        !Next.isOneOf(tok::comma, tok::l_brace, tok::ellipsis, tok::kw_catch))
      break;
    Depth += Next.isOneOf(tok::l_brace, tok::l_paren) -
             Next.isOneOf(tok::r_brace, tok::r_paren);
    Body.push_back(Next);
  }
  PP.Backtrack();
}

/// \p Tokens follow an everyday word such as `Method`. A bind's arguments are
/// at least two, and an enum's name is a string.
static bool mayBeBindArguments(ArrayRef<Token> Tokens) {
  if (Tokens.size() < 2 || !Tokens[0].isOneOf(tok::l_paren, tok::less))
    return false;
  if (tok::isStringLiteral(Tokens[1].getKind()))
    return true;
  int Depth = 0;
  for (const Token &Next : Tokens) {
    Depth += Next.is(tok::l_paren) - Next.is(tok::r_paren);
    if (Next.isOneOf(tok::comma, tok::ellipsis))
      return true;
    if (Next.is(tok::semi) || (Depth <= 0 && Next.is(tok::r_paren)))
      break;
  }
  return false;
}

BodySkipper::WordKind BodySkipper::strongestWord() const {
  WordKind Strongest = WordKind::Plain;
  for (size_t At = 1; At < Body.size(); ++At) {
    if (Body[At].isNot(tok::identifier))
      continue;
    WordKind Kind = Words.lookup(Body[At].getIdentifierInfo());
    if (Kind == WordKind::Everyday) {
      const bool IsMember = Body[At - 1].isOneOf(
          tok::period, tok::arrow, tok::coloncolon, tok::kw_template);
      Kind = IsMember && mayBeBindArguments(ArrayRef(Body).drop_front(At + 1))
                 ? WordKind::Binding
                 : WordKind::Plain;
    } else if (Kind == WordKind::Binding && At + 1 < Body.size() &&
               !Body[At + 1].isOneOf(tok::l_paren, tok::less, tok::coloncolon)) {
      Kind = WordKind::Plain;
    }
    Strongest = std::max(Strongest, Kind);
  }
  return Strongest;
}

static bool isBinder(QualType Type) {
  const CXXRecordDecl *Class = Type.getNonReferenceType()
                                   ->getPointeeOrArrayElementType()
                                   ->getAsCXXRecordDecl();
  return Class && Class->getIdentifier() &&
         Class->getName() == engine::BindsClassName;
}

/// The reader follows strings and binders through the functions that hand them
/// on.
static bool mayPassOnValues(const FunctionDecl &Function) {
  return KnownValues::mayBeText(Function.getReturnType()) ||
         isBinder(Function.getReturnType()) ||
         any_of(Function.parameters(), [](const ParmVarDecl *Parameter) {
           return isBinder(Parameter->getType());
         });
}

bool BodySkipper::shouldSkip(const FunctionDecl &Function, const Token &First) {
  // `= default` has no body. The members of a local class belong to the body
  // around them, which is being parsed.
  if (First.is(tok::equal) || Function.getParentFunctionOrMethod())
    return false;
  const bool IsPlain =
      kindOfFileAt(Function.getLocation()) == FileKind::PlainHeader;
  if (!IsPlain && !Function.isTemplated())
    return false;

  lookAhead(First);
  const WordKind Strongest = strongestWord();
  if (Function.isTemplated() && Strongest == WordKind::Binding &&
      !isInBinder(Function))
    BindingTemplates.push_back(&Function);
  if (!IsPlain)
    return false;
  for (const Token &Next : Body)
    if (Next.is(tok::identifier))
      Mentions[Next.getIdentifierInfo()] = Function.getLocation();
  // The reader has to see that a destructor is empty.
  return Body.size() > 2 && !Function.isTemplated() && Strongest == WordKind::Plain &&
         !mayPassOnValues(Function);
}

/// The declaration whose name other code needs in order to run \p Function: its
/// own, or for a constructor or operator its class's, or for a lambda that of
/// the variable that holds it. Null for a lambda inside a function.
static const NamedDecl *handleOf(const FunctionDecl &Function) {
  if (Function.getIdentifier())
    return &Function;
  const auto *Class = dyn_cast<CXXRecordDecl>(Function.getDeclContext());
  if (Class && Class->isLambda())
    return dyn_cast_or_null<NamedDecl>(Class->getLambdaContextDecl());
  return Class;
}

/// The first declaration of \p Entity, or of the template that it comes from,
/// or the outermost class around that: a class's bodies see all its members.
static const Decl *firstVisibleAt(const NamedDecl &Entity) {
  const Decl *First = Entity.getCanonicalDecl();
  if (const auto *Function = dyn_cast<FunctionDecl>(First))
    if (const FunctionTemplateDecl *Template = Function->getPrimaryTemplate())
      First = Template->getCanonicalDecl();
  while (First->getDeclContext()->isRecord())
    First = cast<Decl>(First->getDeclContext());
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(First))
    First = Instance->getSpecializedTemplate();
  return First->getCanonicalDecl();
}

bool BodySkipper::isNamedInUnreadCode(const FunctionDecl &Function) const {
  const NamedDecl *Handle = handleOf(Function);
  if (!Handle || !Handle->getIdentifier() || isInBinder(*Handle))
    return false;
  const Decl *First = firstVisibleAt(*Handle);
  if (First->isFromASTFile() &&
      binary_search(InPreamble.Names, hashName(Handle->getIdentifier())))
    return true;
  const SourceManager &SM = PP.getSourceManager();
  const SourceLocation Mention = Mentions.lookup(Handle->getIdentifier());
  return Mention.isValid() &&
         SM.isBeforeInTranslationUnit(SM.getExpansionLoc(First->getBeginLoc()),
                                      SM.getExpansionLoc(Mention));
}

bool BodySkipper::mayHaveHidden(
    ArrayRef<const FunctionDecl *> Functions) const {
  auto IsNamed = [&](const FunctionDecl *Function) {
    return isNamedInUnreadCode(*Function);
  };
  auto IsPreambleTemplate = [&](const IdentifierInfo *Name) {
    return is_contained(InPreamble.BindingTemplates, hashName(Name));
  };
  return any_of(Functions, IsNamed) || any_of(BindingTemplates, IsNamed) ||
         (!InPreamble.BindingTemplates.empty() &&
          any_of(make_first_range(Mentions), IsPreambleTemplate));
}

UnreadCode BodySkipper::unreadCode() const {
  UnreadCode Code;
  Code.Names.reserve(Mentions.size());
  for (const IdentifierInfo *Name : make_first_range(Mentions))
    Code.Names.push_back(hashName(Name));
  llvm::sort(Code.Names);
  for (const FunctionDecl *Template : BindingTemplates)
    if (const NamedDecl *Handle = handleOf(*Template);
        Handle && Handle->getIdentifier())
      Code.BindingTemplates.push_back(hashName(Handle->getIdentifier()));
  return Code;
}

} // namespace bindcheck::tool
