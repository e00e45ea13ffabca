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
  // The top bit is spared for the markers of LLVM's hash tables.
  return static_cast<uint32_t>(xxHash64(Name->getName())) >> 1;
}

BodySkipper::BodySkipper(Preprocessor &PP, const UnreadCode &InPreamble)
    : PP(PP), InPreamble(InPreamble),
      BindingTemplateNames(InPreamble.BindingTemplates.begin(),
                           InPreamble.BindingTemplates.end()),
      CallbackTemplateNames(InPreamble.CallbackTemplates.begin(),
                            InPreamble.CallbackTemplates.end()),
      CapturingTemplateNames(InPreamble.CapturingTemplates.begin(),
                             InPreamble.CapturingTemplates.end()) {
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
       {ArrayRef(engine::LambdaFunctions),
        ArrayRef(engine::RemoveByHandleFunctions),
        ArrayRef(engine::ClearFunctions),
        ArrayRef(engine::RemoveByOwnerFunction)})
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
               !Body[At + 1].isOneOf(tok::l_paren, tok::less,
                                     tok::coloncolon)) {
      Kind = WordKind::Plain;
    }
    Strongest = std::max(Strongest, Kind);
  }
  return Strongest;
}

/// `FBinder::ExistingClass(`, where the class's name may be any.
bool BodySkipper::callsStaticBindFunction() const {
  for (size_t At = 1; At + 1 < Body.size(); ++At)
    if (Body[At].is(tok::identifier) && Body[At - 1].is(tok::coloncolon) &&
        Body[At + 1].isOneOf(tok::l_paren, tok::less) &&
        Words.lookup(Body[At].getIdentifierInfo()) == WordKind::Binding)
      return true;
  return false;
}

/// `AddLambda([Self] {...})` or `AddRaw(this, ...)`, but not the engine's many
/// templates that only hand their caller's lambda on.
bool BodySkipper::addsOwnCallback() const {
  auto Adds = [](const Token &Next) {
    return Next.is(tok::identifier) &&
           is_contained(engine::LambdaFunctions,
                        Next.getIdentifierInfo()->getName());
  };
  return any_of(Body, Adds) && any_of(Body, [](const Token &Next) {
           return Next.isOneOf(tok::l_square, tok::kw_this);
         });
}

bool BodySkipper::namesAnyOf(const DenseSet<uint32_t> &Names) const {
  return any_of(Body, [&](const Token &Next) {
    return Next.is(tok::identifier) &&
           Names.contains(hashName(Next.getIdentifierInfo()));
  });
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

/// The declaration whose name other code needs in order to run \p Function: its
/// own, or for a constructor or operator its class's, or for a lambda that of
/// the variable that holds it. Null for a lambda inside a function.
static const NamedDecl *handleOf(const FunctionDecl &Function) {
  const NamedDecl *Handle = &Function;
  if (!Function.getIdentifier()) {
    const auto *Class = dyn_cast<CXXRecordDecl>(Function.getDeclContext());
    Handle = Class && Class->isLambda()
                 ? dyn_cast_or_null<NamedDecl>(Class->getLambdaContextDecl())
                 : Class;
  }
  return Handle && Handle->getIdentifier() ? Handle : nullptr;
}

bool BodySkipper::shouldSkip(const FunctionDecl &Function, const Token &First) {
  // `= default` has no body. The members of a local class belong to the body
  // around them, which is being parsed.
  if (First.is(tok::equal) || Function.getParentFunctionOrMethod() ||
      isInBinder(Function))
    return false;
  const FileKind Place = kindOfFileAt(Function.getLocation());
  const bool IsPlain = Place == FileKind::PlainHeader;
  if (!IsPlain && !Function.isTemplated())
    return false;

  lookAhead(First);
  WordKind Strongest = strongestWord();
  BindsInPlainHeader |=
      IsPlain && Strongest == WordKind::Binding && callsStaticBindFunction();
  const bool MayCapture = (Strongest != WordKind::Plain && addsOwnCallback()) ||
                          namesAnyOf(CapturingTemplateNames);
  if (MayCapture)
    Strongest = std::max(Strongest, WordKind::Callback);
  if (!Function.isTemplated()) {
    for (const Token &Next : Body)
      if (Next.is(tok::identifier))
        Mentions[Next.getIdentifierInfo()] = Function.getLocation();
    // The reader has to see that a destructor is empty.
    return Body.size() > 2 && Strongest == WordKind::Plain &&
           !mayPassOnValues(Function);
  }

  if (IsPlain)
    for (const Token &Next : Body)
      if (Next.is(tok::identifier))
        TemplateMentions.insert(Next.getIdentifierInfo());
  // A template that is never instantiated does not instantiate those it calls.
  if (!IsPlain && namesAnyOf(BindingTemplateNames))
    Strongest = WordKind::Binding;
  if (Strongest == WordKind::Binding) {
    BindingTemplates.push_back(&Function);
    if (Place == FileKind::Source)
      UnusedBindingTemplates.insert(Function.getCanonicalDecl());
  }
  const NamedDecl *Handle = handleOf(Function);
  if (!Handle || Strongest == WordKind::Plain)
    return false;
  const uint32_t Name = hashName(Handle->getIdentifier());
  (Strongest == WordKind::Binding ? BindingTemplateNames
                                  : CallbackTemplateNames)
      .insert(Name);
  if (MayCapture)
    CapturingTemplateNames.insert(Name);
  return false;
}

void BodySkipper::noteTemplateVariables(const Decl &Declaration) {
  const Decl *Inner = &Declaration;
  if (const auto *Template = dyn_cast<TemplateDecl>(Inner))
    Inner = Template->getTemplatedDecl();
  if (isa_and_nonnull<NamespaceDecl, LinkageSpecDecl, CXXRecordDecl>(Inner)) {
    for (const Decl *Member : cast<DeclContext>(Inner)->noload_decls())
      noteTemplateVariables(*Member);
    return;
  }
  const auto *Variable = dyn_cast_or_null<VarDecl>(Inner);
  if (!Variable || !Variable->isTemplated() || !Variable->getIdentifier() ||
      Variable->isConstexpr())
    return;
  // An FBind, or a team's own class whose constructor may bind.
  const CXXRecordDecl *Class =
      Variable->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || kindOfFileAt(Class->getLocation()) == FileKind::PlainHeader)
    return;
  BindingVariables.push_back(Variable);
  BindingTemplateNames.insert(hashName(Variable->getIdentifier()));
}

/// Also takes note of the classes in \p Type.
bool BodySkipper::isHandedCode(QualType Type) {
  const clang::Type *Core = Type.getCanonicalType()
                                .getNonReferenceType()
                                ->getPointeeOrArrayElementType();
  if (auto Known = IsCodeByType.find(Core); Known != IsCodeByType.end())
    return Known->second;
  const CXXRecordDecl *Class = Core->getAsCXXRecordDecl();
  bool IsCode = Class ? Class->isLambda() || isBinder(Type)
                      : Core->isFunctionType() && Core != Type.getTypePtr();
  if (Class && Class->getIdentifier()) {
    HandedClasses.insert(Class->getIdentifier());
    ClassesWithUnseenBases.push_back(Class);
  }
  if (const auto *Instance =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class))
    IsCode |= isHandedCode(Instance->getTemplateArgs().asArray());
  // A bare function type is only a signature, as in TDelegate<void()>.
  if (!Core->isFunctionType())
    IsCodeByType[Core] = IsCode;
  return IsCode;
}

bool BodySkipper::isHandedCode(ArrayRef<TemplateArgument> Arguments) {
  bool IsCode = false;
  for (const TemplateArgument &Argument : Arguments) {
    if (Argument.getKind() == TemplateArgument::Type)
      IsCode |= isHandedCode(Argument.getAsType());
    else if (Argument.getKind() == TemplateArgument::Pack)
      IsCode |= isHandedCode(Argument.pack_elements());
    else
      IsCode |= Argument.getKind() == TemplateArgument::Declaration ||
                Argument.getKind() == TemplateArgument::Template;
  }
  return IsCode;
}

/// Whether \p Instance makes a TFunction of a lambda, as every FBind does. The
/// reader cannot follow a call through that. A generic lambda is another
/// matter, since it has no body until the TFunction instantiates one.
static bool onlyStoresLambda(const FunctionDecl &Instance) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Instance);
  if (!Constructor || Constructor->getNumParams() == 0 ||
      !is_contained(engine::FunctionHolders,
                    identifierOf(Constructor->getParent())))
    return false;
  const CXXRecordDecl *Class = Constructor->getParamDecl(0)
                                   ->getType()
                                   .getNonReferenceType()
                                   ->getAsCXXRecordDecl();
  return Class && Class->isLambda() && !Class->isGenericLambda();
}

bool BodySkipper::shouldSkipInstance(const FunctionDecl &Instance) {
  const FunctionDecl *Pattern = Instance.getTemplateInstantiationPattern();
  if (!Pattern || Instance.getReturnType()->isUndeducedType() ||
      Instance.getParentFunctionOrMethod())
    return false;
  // The reader takes a call of the binder as it stands, and never looks inside.
  if (isInBinder(Instance) || onlyStoresLambda(Instance))
    return true;
  // A template that is only declared here may yet be defined in a source.
  if (!Pattern->isThisDeclarationADefinition() || mayPassOnValues(Instance) ||
      kindOfFileAt(Pattern->getLocation()) != FileKind::PlainHeader)
    return false;
  if (const NamedDecl *Handle = handleOf(Instance)) {
    const uint32_t Name = hashName(Handle->getIdentifier());
    if (BindingTemplateNames.contains(Name) ||
        CallbackTemplateNames.contains(Name))
      return false;
  }

  bool IsCode = false;
  if (const TemplateArgumentList *Own =
          Instance.getTemplateSpecializationArgs())
    IsCode = isHandedCode(Own->asArray());
  for (const DeclContext *Outer = Instance.getDeclContext(); Outer->isRecord();
       Outer = Outer->getParent())
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Outer))
      IsCode |= isHandedCode(Class->getTemplateArgs().asArray());
  return !IsCode;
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

/// This waits for the end, when the classes are complete.
void BodySkipper::noteHandedBases() {
  DenseSet<const CXXRecordDecl *> Visited;
  while (!ClassesWithUnseenBases.empty()) {
    const CXXRecordDecl *Class = ClassesWithUnseenBases.back()->getDefinition();
    ClassesWithUnseenBases.pop_back();
    if (!Class || !Visited.insert(Class).second)
      continue;
    for (const CXXBaseSpecifier &Specifier : Class->bases())
      if (const CXXRecordDecl *Base = Specifier.getType()->getAsCXXRecordDecl();
          Base && Base->getIdentifier()) {
        HandedClasses.insert(Base->getIdentifier());
        ClassesWithUnseenBases.push_back(Base);
      }
  }
}

bool BodySkipper::isHanded(const CXXRecordDecl *Class) const {
  return Class && HandedClasses.contains(Class->getIdentifier());
}

/// A template finds what is declared after it through the classes that it is
/// handed: as a member at any depth, or by the type of an argument.
bool BodySkipper::isWithinReachOfHanded(const FunctionDecl &Function) const {
  for (const DeclContext *Outer = Function.getDeclContext(); Outer->isRecord();
       Outer = Outer->getParent())
    if (isHanded(dyn_cast<CXXRecordDecl>(Outer)))
      return true;
  return !isa<CXXMethodDecl>(Function) &&
         any_of(Function.parameters(), [&](const ParmVarDecl *Parameter) {
           return isHanded(Parameter->getType()
                               .getNonReferenceType()
                               ->getPointeeOrArrayElementType()
                               ->getAsCXXRecordDecl());
         });
}

bool BodySkipper::isNamedInUnreadCode(const FunctionDecl &Function) const {
  const NamedDecl *Handle = handleOf(Function);
  if (!Handle)
    return false;
  const IdentifierInfo *Name = Handle->getIdentifier();
  const auto *Class = dyn_cast<CXXRecordDecl>(Function.getDeclContext());
  if (TemplateMentions.contains(Name) || (Handle == Class && isHanded(Class)))
    return true;

  const Decl *First = firstVisibleAt(*Handle);
  if ((First->isFromASTFile() || isWithinReachOfHanded(Function)) &&
      std::binary_search(InPreamble.Names.begin(), InPreamble.Names.end(),
                         hashName(Name)))
    return true;
  const SourceManager &SM = PP.getSourceManager();
  const SourceLocation Mention = Mentions.lookup(Name);
  return Mention.isValid() &&
         SM.isBeforeInTranslationUnit(SM.getExpansionLoc(First->getBeginLoc()),
                                      SM.getExpansionLoc(Mention));
}

bool BodySkipper::mayHaveHidden(ArrayRef<const FunctionDecl *> Functions) {
  if (!UnusedBindingTemplates.empty())
    return true;
  noteHandedBases();
  auto IsNamed = [&](const FunctionDecl *Function) {
    return isNamedInUnreadCode(*Function);
  };
  auto IsPreambleTemplate = [&](const IdentifierInfo *Name) {
    return is_contained(InPreamble.BindingTemplates, hashName(Name));
  };
  auto IsVariableNamed = [&](const VarDecl *Variable) {
    return Mentions.count(Variable->getIdentifier()) != 0 ||
           TemplateMentions.contains(Variable->getIdentifier()) ||
           isHanded(dyn_cast<CXXRecordDecl>(Variable->getDeclContext()));
  };
  if (any_of(Functions, IsNamed) || any_of(BindingTemplates, IsNamed) ||
      any_of(BindingVariables, IsVariableNamed))
    return true;
  return !InPreamble.BindingTemplates.empty() &&
         (any_of(make_first_range(Mentions), IsPreambleTemplate) ||
          any_of(TemplateMentions, IsPreambleTemplate) ||
          any_of(HandedClasses, IsPreambleTemplate));
}

UnreadCode BodySkipper::unreadCode() const {
  UnreadCode Code;
  for (const IdentifierInfo *Name : make_first_range(Mentions))
    Code.Names.push_back(hashName(Name));
  for (const IdentifierInfo *Name : TemplateMentions)
    Code.Names.push_back(hashName(Name));
  llvm::sort(Code.Names);
  append_range(Code.BindingTemplates, BindingTemplateNames);
  append_range(Code.CallbackTemplates, CallbackTemplateNames);
  append_range(Code.CapturingTemplates, CapturingTemplateNames);
  return Code;
}

} // namespace bindcheck::tool
