#include "read/clang/TextUses.h"
#include "engine/BuildTools.h"
#include "read/clang/ClangSource.h"
#include "read/clang/Mentions.h"
#include "read/clang/OwnCode.h"
#include "read/clang/TypeReader.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace bindcheck {

TextUses::TextUses(const SourceManager &SM, const LangOptions &Lang,
                   ArrayRef<TextUse> All)
    : SM(SM), Lang(Lang), All(All) {}

/// A token that is neither in a macro's body nor among its arguments has no use
/// through a macro. So the two sorts are collected apart, each when needed.
void TextUses::collectTokensLike(SourceLocation Token) {
  const bool IsInMacro = Token.isMacroID();
  if (std::exchange(IsInMacro ? HasMacroTokens : HasPlainTokens, true))
    return;
  for (const TextUse &Use : All)
    for (const SourceLocation Own :
         ArrayRef(Use.Text->tokloc_begin(), Use.Text->tokloc_end())) {
      const Origin From =
          Own.isMacroID() == IsInMacro ? originOf(Own) : Origin();
      if (From.Written.isInvalid())
        continue;
      ByToken[From.Written].push_back({&Use, From.Expanded});
      noteTemplate(From.Written, Use.Context);
      for (const DeclContext *Caller : Use.Callers)
        noteTemplate(From.Written, Caller);
    }
}

static StringRef textAt(SourceLocation Loc, const SourceManager &SM,
                        const LangOptions &Lang) {
  return {SM.getCharacterData(Loc), Lexer::MeasureTokenLength(Loc, SM, Lang)};
}

TextUses::Origin TextUses::originOf(SourceLocation Token) const {
  const SourceLocation Spelling = SM.getSpellingLoc(Token);
  if (Token.isFileID() || !isPasted(SM, Spelling))
    return {Spelling, Token};
  // What `#` makes is written nowhere.
  if (*SM.getCharacterData(Spelling) == '"')
    return {};
  const StringRef Text = textAt(Spelling, SM, Lang);
  const SourceLocation Quote =
      findBeforePasting(SM, Lang, Token, Text.substr(Text.find('"')));
  return {Quote, Token};
}

bool TextUses::isInHeader(SourceLocation Loc) const {
  return engine::isHeaderPath(SM.getFilename(Loc));
}

bool TextUses::hasUnreadUse(SourceLocation Token) {
  collectTokensLike(Token);
  const auto Entry = ByToken.find(originOf(Token).Written);
  if (Entry == ByToken.end())
    return false;
  const ArrayRef<TokenUse> Uses = Entry->second;
  auto [Verdict, IsNew] = Verdicts.try_emplace(Entry->first);
  if (IsNew)
    Verdict->second = hasUnreadMacro(Uses) || hasUnreadVariable(Uses) ||
                      llvm::any_of(Uses,
                                   [&](const TokenUse &Token) {
                                     return hasDirectiveInCall(*Token.Use);
                                   }) ||
                      llvm::any_of(TemplatesByToken.lookup(Entry->first),
                                   [&](const FunctionDecl *Template) {
                                     return mayHaveUnreadInstance(*Template);
                                   });
  return Verdict->second;
}

// What can carry the text.

/// The macros whose bodies hold the token at \p Loc, or name a macro that does.
SmallVector<TextUses::MacroUse, 2>
TextUses::macrosAround(SourceLocation Loc) const {
  SmallVector<MacroUse, 2> Macros;
  while (Loc.isMacroID()) {
    if (SM.isMacroArgExpansion(Loc)) {
      Loc = SM.getImmediateSpellingLoc(Loc);
      continue;
    }
    const SourceLocation Body = SM.getSpellingLoc(Loc);
    const CharSourceRange Invocation = SM.getImmediateExpansionRange(Loc);
    Loc = Invocation.getBegin();
    Macros.push_back({SM.getSpellingLoc(Loc), Body,
                      Invocation.getBegin() != Invocation.getEnd()});
  }
  return Macros;
}

/// The name by which code asks for an instance of \p Template.
static StringRef nameOf(const FunctionDecl &Template) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Template);
  return Constructor ? identifierOf(Constructor->getParent())
                     : identifierOf(&Template);
}

/// The outermost instance of a function template around \p Context, or null.
static const FunctionDecl *instanceAround(const DeclContext *Context) {
  const FunctionDecl *Instance = nullptr;
  for (; Context; Context = Context->getParent())
    if (const auto *Function = dyn_cast<FunctionDecl>(Context);
        Function && Function->isTemplateInstantiation())
      Instance = Function;
  return Instance && !nameOf(*Instance).empty() ? Instance : nullptr;
}

void TextUses::noteTemplate(SourceLocation Token, const DeclContext *Context) {
  const FunctionDecl *Instance = instanceAround(Context);
  if (!Instance)
    return;
  auto &Templates = TemplatesByToken[Token];
  if (llvm::none_of(Templates, [&](const FunctionDecl *Known) {
        return Known->getLocation() == Instance->getLocation();
      }))
    Templates.push_back(Instance);
}

/// An `#if` among the arguments may give the string to another function. One
/// in a lambda's body cannot.
bool TextUses::hasDirectiveInCall(const TextUse &Use) const {
  const SourceRange Range(Use.Argument->getEndLoc(), Use.Call->getEndLoc());
  if (!Range.getBegin().isFileID() || !Range.getEnd().isFileID())
    return false;
  const auto [File, Offset] = SM.getDecomposedLoc(Range.getBegin());
  const StringRef Text = SM.getBufferData(File);
  Lexer Raw(SM.getLocForStartOfFile(File), Lang, Text.begin(),
            Text.begin() + Offset, Text.end());
  Token Next;
  do
    Raw.LexFromRawLexer(Next);
  while (!Next.isOneOf(tok::hash, tok::l_brace, tok::eof) &&
         Next.getLocation() < Range.getEnd());
  return Next.is(tok::hash);
}

SmallVector<TextUses::HeaderName, 2>
TextUses::headerCarriersOf(SourceLocation Token) {
  collectTokensLike(Token);
  const Origin From = originOf(Token);
  if (From.Written.isInvalid() || !isInHeader(From.Written))
    return {};
  SmallVector<HeaderName, 2> Names;
  for (const MacroUse &Macro : macrosAround(From.Expanded))
    if (isInHeader(Macro.Body))
      Names.push_back({textAt(Macro.NamedAt, SM, Lang), Macro.NamedAt});
  for (const FunctionDecl *Template : TemplatesByToken.lookup(From.Written))
    Names.push_back({nameOf(*Template), {}});
  return Names;
}

bool TextUses::hasUnreadMacro(ArrayRef<TokenUse> Uses) {
  llvm::StringMap<SourceLocation> Bodies;
  llvm::DenseSet<SourceLocation> ReadMentions;
  for (const TokenUse &Use : Uses)
    for (const MacroUse &Macro : macrosAround(Use.Expanded)) {
      // A macro with no parameters is a constant, and files that are not in
      // sight can use a header's in any way.
      if (!Macro.HasParameters && isInHeader(Macro.Body))
        return true;
      ReadMentions.insert(Macro.NamedAt);
      Bodies[textAt(Macro.NamedAt, SM, Lang)] = Macro.Body;
    }
  return llvm::any_of(Bodies, [&](const auto &Macro) {
    return llvm::any_of(
        mentionsOf(Macro.getKey(), Macro.getValue()),
        [&](const Mention &Found) { return !ReadMentions.contains(Found.At); });
  });
}

bool TextUses::hasUnreadVariable(ArrayRef<TokenUse> Uses) {
  llvm::DenseSet<SourceLocation> ReadMentions;
  llvm::SmallPtrSet<const ValueDecl *, 4> Arguments, Carriers;
  for (const TokenUse &Token : Uses) {
    const TextUse &Use = *Token.Use;
    bool IsInCall = false;
    for (SmallVector<const Stmt *> Parts{Use.Argument}; !Parts.empty();) {
      const Stmt *Part = Parts.pop_back_val();
      IsInCall |= Part == Use.Text;
      if (isa_and_nonnull<DeclRefExpr, MemberExpr>(Part))
        ReadMentions.insert(SM.getSpellingLoc(cast<Expr>(Part)->getExprLoc()));
      if (Part)
        Parts.append(Part->child_begin(), Part->child_end());
    }
    if (IsInCall)
      continue;
    if (isInHeader(SM.getExpansionLoc(Use.Text->getBeginLoc())))
      return true;
    Arguments.insert(Use.Variable);
    Carriers.insert({Use.Variable, holderOf(Use)});
  }
  Carriers.erase(nullptr);
  return llvm::any_of(Carriers, [&](const ValueDecl *Carrier) {
    const std::vector<SourceLocation> Places = usesOf(*Carrier);
    // A table or a constant that is named once got to the binds from there.
    if (Places.size() == 1 && !Arguments.contains(Carrier))
      return false;
    return llvm::any_of(
        Places, [&](SourceLocation At) { return !ReadMentions.contains(At); });
  });
}

/// An instance of a template may be named in the arm of an `#if`.
bool TextUses::mayHaveUnreadInstance(const FunctionDecl &Template) {
  const SourceLocation At = SM.getSpellingLoc(Template.getLocation());
  const ArrayRef<Mention> All = mentionsOf(nameOf(Template), At);
  const Mention *Own =
      llvm::find_if(All, [At](const Mention &Found) { return Found.At == At; });
  return llvm::any_of(All, [&](const Mention &Found) {
    // A header that has a source file's name means something else by it.
    if (!isInHeader(At) && isInHeader(Found.At))
      return false;
    return Found.Arm.isValid() && (Own == All.end() || Found.Arm != Own->Arm);
  });
}

// Names in the text.

void TextUses::index(FileID File) {
  const auto Text = SM.getBufferDataOrNone(File);
  if (!Text || !SM.getFileEntryRefForID(File) ||
      !IndexedFiles.insert(File).second)
    return;
  SmallVector<size_t> Blocks{BlockEnds.size()};
  BlockEnds.emplace_back();
  forEachNameOrBrace(*Text, Lang, [&](const NameOrBrace &Found) {
    const SourceLocation At = SM.getComposedLoc(File, Found.Offset);
    if (Found.Text == "{") {
      Blocks.push_back(BlockEnds.size());
      BlockEnds.emplace_back();
    } else if (Found.Text != "}") {
      Mentions[Found.Text].push_back(
          {At,
           Found.Arm ? SM.getComposedLoc(File, *Found.Arm) : SourceLocation(),
           Blocks.back()});
    } else if (Blocks.size() > 1) {
      BlockEnds[Blocks.pop_back_val()] = At;
    }
  });
}

ArrayRef<TextUses::Mention> TextUses::mentionsOf(StringRef Name,
                                                 SourceLocation DefinedAt) {
  if (IndexedFiles.empty()) {
    OwnCode Own(SM);
    for (unsigned I = 1; I < SM.local_sloc_entry_size(); ++I) {
      const SrcMgr::SLocEntry &Entry = SM.getLocalSLocEntry(I);
      const auto Start = SourceLocation::getFromRawEncoding(Entry.getOffset());
      if (Entry.isFile() && Own.contains(Start))
        index(SM.getFileID(Start));
    }
  }
  // It may be in a precompiled header.
  index(SM.getFileID(DefinedAt));
  return Mentions[Name];
}

std::vector<SourceLocation> TextUses::usesOf(const ValueDecl &Named) {
  const SourceLocation At = SM.getSpellingLoc(Named.getLocation());
  const auto *Function = dyn_cast<FunctionDecl>(Named.getDeclContext());
  SourceLocation End =
      Function ? SM.getSpellingLoc(Function->getEndLoc()) : SourceLocation();
  std::vector<SourceLocation> Places;
  for (const Mention &Found : mentionsOf(identifierOf(&Named), At)) {
    const SourceLocation BlockEnd = BlockEnds[Found.Block];
    if (Found.At == At && Function && BlockEnd.isValid())
      End = std::min(End, BlockEnd);
    // A header that has a source file's name means something else by it.
    if (Function ? At < Found.At && Found.At < End
                 : Found.At != At && !isInHeader(Found.At))
      Places.push_back(Found.At);
  }
  return Places;
}

// The declaration that a literal stands in.

void TextUses::collectHolders(const DeclContext &Context) {
  for (const Decl *Member : Context.noload_decls()) {
    if (const auto *Template = dyn_cast<TemplateDecl>(Member))
      Member = Template->getTemplatedDecl();
    if (!Member || Member->isFromASTFile() ||
        isInHeader(SM.getExpansionLoc(Member->getLocation())))
      continue;
    if (isa<VarDecl, FieldDecl, FunctionDecl>(Member) && !Member->isImplicit())
      Holders->push_back(
          {SM.getExpansionRange(Member->getSourceRange()).getAsRange(),
           cast<ValueDecl>(Member)});
    if (const auto *Inner = dyn_cast<DeclContext>(Member))
      collectHolders(*Inner);
  }
}

/// The variable or field that the literal initializes, or a function that may
/// return it.
const ValueDecl *TextUses::holderOf(const TextUse &Use) {
  if (!Holders) {
    Holders.emplace();
    collectHolders(
        *Use.Context->getParentASTContext().getTranslationUnitDecl());
    llvm::stable_sort(*Holders, [](const Holder &A, const Holder &B) {
      return A.Range.getBegin() < B.Range.getBegin();
    });
    const Holder *Outer = nullptr;
    for (Holder &Entry : *Holders) {
      while (Outer && !Outer->Range.fullyContains(Entry.Range))
        Outer = Outer->Outer;
      Entry.Outer = std::exchange(Outer, &Entry);
    }
  }
  const SourceLocation At = SM.getExpansionLoc(Use.Text->getBeginLoc());
  const auto After = llvm::partition_point(*Holders, [At](const Holder &Entry) {
    return !(At < Entry.Range.getBegin());
  });
  const Holder *Around = After == Holders->begin() ? nullptr : &After[-1];
  while (Around && !Around->Range.fullyContains(At))
    Around = Around->Outer;
  if (!Around)
    return nullptr;
  const auto *Function = dyn_cast<FunctionDecl>(Around->Declaration);
  return Function && Function->getReturnType()->isVoidType()
             ? nullptr
             : Around->Declaration;
}

} // namespace bindcheck
