#include "read/clang/Reflection.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "engine/Types.h"
#include "read/clang/ClangSource.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace bindcheck {

static bool isReflectionMacro(StringRef Word) {
  return is_contained(engine::ReflectionMacros, Word);
}

static StringRef firstWord(StringRef Text) {
  return Text.take_while([](char C) { return isAsciiIdentifierContinue(C); });
}

static StringRef pathOf(const SourceManager &SM, FileID File) {
  auto Entry = SM.getFileEntryRefForID(File);
  return Entry ? Entry->getName() : "";
}

/// Follows `#if 0` to its end. \p Directive is the text after a `#`.
static unsigned deadDepthAfter(StringRef Directive, unsigned Depth) {
  const StringRef Name = firstWord(Directive);
  if (Depth == 0)
    return Name == "if" &&
           firstWord(Directive.drop_front(Name.size()).ltrim()) == "0";
  if (Name.starts_with("if"))
    return Depth + 1;
  return Depth - (Name == "endif" || (Depth == 1 && Name.starts_with("el")));
}

void Reflection::scanTokens(FileID File, StringRef Text, Header &Out) const {
  Lexer Raw(SM.getLocForStartOfFile(File), Lang, Text.begin(), Text.begin(),
            Text.end());
  Token Tok;
  unsigned Count = 0;
  auto LexWord = [&] {
    Raw.LexFromRawLexer(Tok);
    ++Count;
    return Tok.is(tok::raw_identifier) ? Tok.getRawIdentifier() : StringRef();
  };
  auto Offset = [&] { return SM.getFileOffset(Tok.getLocation()); };

  // The conditionals that are open from an `#if 0` on.
  unsigned DeadDepth = 0;
  auto SkipArguments = [&](StringRef Macro) {
    int Depth = 0;
    do {
      LexWord();
      Depth += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
    } while (Depth > 0 && Tok.isNot(tok::eof));
    if (const StringRef Suffix = engine::lineMacroSuffixOf(Macro);
        !Suffix.empty() && DeadDepth == 0 && Tok.is(tok::r_paren))
      Out.GeneratedUses.emplace_back(Suffix, Offset());
  };

  SmallVector<SkippedRange> OpenConditionals;
  std::optional<unsigned> LastDelegateEnd;
  for (StringRef Word = LexWord(); Tok.isNot(tok::eof);) {
    if (isReflectionMacro(Word)) {
      const Annotation Macro{Word, Offset()};
      SkipArguments(Word);
      Word = LexWord();
      Out.Annotations[Offset()] = Macro;
      continue;
    }
    if (Word.starts_with(engine::DynamicMacroPrefix)) {
      const unsigned Begin = Offset();
      SkipArguments(Word);
      if (LastDelegateEnd &&
          !Text.slice(*LastDelegateEnd, Offset()).contains('\n'))
        Out.SecondOnLine.insert(Begin);
      LastDelegateEnd = Offset();
    }
    if (Word.starts_with(engine::GeneratedBodyPrefix))
      SkipArguments(Word);
    bool IsDirective = Tok.is(tok::hash) && Tok.isAtStartOfLine();
    Word = LexWord();
    if (!IsDirective)
      continue;
    DeadDepth = deadDepthAfter(Text.substr(Offset()), DeadDepth);
    if (Word == "pragma")
      Count -= 3; // An include guard may come after `#pragma once`.
    if (Word == "ifdef" || Word == "ifndef") {
      const bool IsGuard = Word == "ifndef" && Count == 2;
      OpenConditionals.push_back(
          {Offset(), 0, IsGuard ? Unreflected::No : Unreflected::InsideIfdef});
    } else if (Word == "if") {
      do
        Word = LexWord();
      while (Tok.is(tok::l_paren));
      OpenConditionals.push_back(
          {Offset(), 0,
           engine::isKnownCondition(firstWord(Text.substr(Offset())))
               ? Unreflected::No
               : Unreflected::InsideUnknownIf});
    } else if (Word == "endif" && !OpenConditionals.empty()) {
      const SkippedRange Range = OpenConditionals.pop_back_val();
      if (Range.Why != Unreflected::No)
        Out.SkippedRanges.push_back({Range.Begin, Offset(), Range.Why});
    }
  }
}

Unreflected Reflection::Header::whySkipped(unsigned Offset) const {
  for (const SkippedRange &Range : SkippedRanges)
    if (Range.Begin < Offset && Offset < Range.End)
      return Range.Why;
  return Unreflected::No;
}

const Reflection::Header &Reflection::scan(FileID File) {
  auto [Entry, IsNew] = Headers.try_emplace(File);
  Header &Out = Entry->second;
  if (!IsNew)
    return Out;
  auto Text = SM.getBufferDataOrNone(File);
  if (!Text) {
    // Nothing can be held against a header that can no longer be read.
    Out.HasReflectedType = Out.IncludesGenerated = true;
    return Out;
  }
  std::string GeneratedName = engine::generatedHeaderOf(pathOf(SM, File));
  StringRef Rest = *Text;
  Rest.consume_front("\xEF\xBB\xBF");
  while (!Rest.empty()) {
    StringRef Line;
    std::tie(Line, Rest) = Rest.split('\n');
    Line = Line.ltrim();
    Out.HasReflectedType |= isReflectionMacro(firstWord(Line));
    if (!Line.consume_front("#") || firstWord(Line.ltrim()) != "include")
      continue;
    StringRef Path = Line.substr(Line.find_first_of("\"<")).substr(1);
    Path = Path.take_front(Path.find_first_of("\">"));
    Out.IncludesGenerated |= Path.substr(Path.find_last_of("/\\") + 1)
                                 .equals_insensitive(GeneratedName);
  }
  scanTokens(File, *Text, Out);
  return Out;
}

bool Reflection::isReflected(const TagDecl &Type) {
  return !annotationOf(Type).Macro.empty();
}

Reflection::Annotation Reflection::annotationOf(const TagDecl &Type) {
  const Decl *Definition = Type.getDefinition();
  if (!Definition)
    return {};
  // UENUM stands before the namespace of `EFoo::Type`.
  if (Type.getIdentifier() && Type.getName() == engine::OldEnumName)
    Definition = cast<Decl>(Definition->getDeclContext());
  if (Definition->getBeginLoc().isInvalid())
    return {};
  auto [File, Offset] = SM.getDecomposedExpansionLoc(Definition->getBeginLoc());
  return scan(File).Annotations.lookup(Offset);
}

std::optional<bool> Reflection::isBoundStruct(const CXXRecordDecl &Struct) {
  const Annotation Macro = annotationOf(Struct);
  if (Macro.Macro != engine::StructMacro)
    return false;
  const FileID File = SM.getFileID(SM.getExpansionLoc(Struct.getBeginLoc()));
  const StringRef Text = SM.getBufferData(File);
  Lexer Raw(SM.getLocForStartOfFile(File), Lang, Text.begin(),
            Text.begin() + Macro.Begin, Text.end());
  SmallVector<StringRef> OfStruct;
  bool HasExposedProperty = false;
  Token Tok;
  for (Raw.LexFromRawLexer(Tok);
       Tok.isNot(tok::eof) && Tok.getLocation() < Struct.getEndLoc();
       Raw.LexFromRawLexer(Tok)) {
    if (Tok.isNot(tok::raw_identifier))
      continue;
    if (Tok.getLocation() < Struct.getBeginLoc())
      OfStruct.push_back(Tok.getRawIdentifier());
    HasExposedProperty |= is_contained(engine::ExposingPropertySpecifiers,
                                       Tok.getRawIdentifier());
  }
  for (auto [Specifier, IsBound] : engine::StructSpecifiers)
    if (is_contained(OfStruct, Specifier))
      return IsBound;
  if (HasExposedProperty || exposureOf(Struct) == Exposure::BareStruct)
    return HasExposedProperty;
  return std::nullopt;
}

Exposure Reflection::exposureOf(const TagDecl &Type) {
  const TagDecl *Definition = Type.getDefinition();
  if (!Definition || !Definition->getBeginLoc().isFileID() ||
      !Definition->getEndLoc().isFileID())
    return Exposure::Likely;
  const FileID File = SM.getFileID(Definition->getBeginLoc());
  const auto Text = SM.getBufferDataOrNone(File);
  if (!Text)
    return Exposure::Likely;
  const Annotation Macro = annotationOf(*Definition);
  if (Macro.Macro.empty()) {
    // A `noexport` copy is for a type in a header that the tool does not read,
    // or it stands beside the type.
    const bool IsCertain =
        !engine::isHeaderPath(pathOf(SM, File)) ||
        (scan(File).IncludesGenerated &&
         !Text->contains_insensitive(engine::NoExportSpecifier));
    return IsCertain ? Exposure::NotReflected : Exposure::Doubtful;
  }
  // A struct has the properties of its base too.
  const auto *Struct = dyn_cast<CXXRecordDecl>(Definition);
  if (Macro.Macro != engine::StructMacro || !Struct ||
      Struct->getNumBases() > 0)
    return Exposure::Likely;

  Lexer Raw(SM.getLocForStartOfFile(File), Lang, Text->begin(),
            Text->begin() + Macro.Begin, Text->end());
  int Depth = 0;
  bool IsInMacro = false;
  Token Tok;
  for (Raw.LexFromRawLexer(Tok);
       Tok.isNot(tok::eof) && Tok.getLocation() < Definition->getEndLoc();
       Raw.LexFromRawLexer(Tok)) {
    const StringRef Word =
        Tok.is(tok::raw_identifier) ? Tok.getRawIdentifier() : "";
    Depth += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
    if (Depth == 0)
      IsInMacro =
          Word == Macro.Macro || is_contained(engine::MemberMacros, Word);
    else if (IsInMacro && engine::mayExposeStruct(Word))
      return Exposure::Likely;
  }
  return Exposure::BareStruct;
}

std::vector<unsigned> Reflection::linesThatExpand(FileID File,
                                                  StringRef Suffix) {
  std::vector<unsigned> Lines;
  const Header &Scan = scan(File);
  for (const auto &[Used, Offset] : Scan.GeneratedUses)
    if (Used == Suffix && Scan.whySkipped(Offset) == Unreflected::No)
      Lines.push_back(SM.getLineNumber(File, Offset));
  return Lines;
}

SkippedCode Reflection::skippedAfter(SourceRange Macro,
                                     const DeclContext &Scope) {
  const FileID File = SM.getFileID(Macro.getEnd());
  const unsigned End = SM.getFileOffset(Macro.getEnd());
  const auto Text = SM.getBufferDataOrNone(File);
  if (!Text || Text->substr(End).starts_with(");") ||
      !engine::isHeaderPath(pathOf(SM, File)) ||
      SM.getFileID(Macro.getBegin()) != File)
    return {};
  const StringRef Name =
      firstWord(Text->substr(SM.getFileOffset(Macro.getBegin())));
  if (engine::looksLikeMacro(Name) || !scan(File).HasReflectedType ||
      scan(File).whySkipped(End) != Unreflected::No ||
      whyUnseenIn(Scope, File) != Unreflected::No)
    return {};

  Lexer Raw(SM.getLocForStartOfFile(File), Lang, Text->begin(),
            Text->begin() + End, Text->end());
  Token Tok;
  Raw.LexFromRawLexer(Tok);
  SkippedCode Result;
  Result.SemicolonAt = toLocation(Tok.getEndLoc());
  bool IsInDirective = false;
  // The conditionals that are open from an `#if 0` on.
  unsigned DeadDepth = 0;
  for (Raw.LexFromRawLexer(Tok); Tok.isNot(tok::eof);
       Raw.LexFromRawLexer(Tok)) {
    if (Tok.isAtStartOfLine())
      IsInDirective = Tok.is(tok::hash);
    if (Tok.isAtStartOfLine() && IsInDirective)
      DeadDepth = deadDepthAfter(
          Text->substr(SM.getFileOffset(Tok.getEndLoc())).ltrim(), DeadDepth);
    if (IsInDirective || DeadDepth > 0 ||
        scan(File).whySkipped(SM.getFileOffset(Tok.getLocation())) !=
            Unreflected::No)
      continue;
    const StringRef Word =
        Tok.is(tok::raw_identifier) ? Tok.getRawIdentifier() : "";
    if (Result.Token.empty()) {
      // A semicolon after the next wrapper would end the skipping for both.
      if (!engine::looksLikeMacro(Word) &&
          any_of(drop_begin(engine::CountSuffixes),
                 [&](StringRef Suffix) { return Word.ends_with(Suffix); }) &&
          !Word.starts_with(engine::DynamicMacroPrefix))
        return {};
      if (isReflectionMacro(Word) || is_contained(engine::MemberMacros, Word) ||
          Word.starts_with(engine::DynamicMacroPrefix))
        Result.Token = Word;
      else if (Tok.is(tok::r_brace) && Scope.isRecord())
        Result.Token = "}";
      Result.Begin = toLocation(Tok.getLocation());
    }
    if (Tok.isOneOf(tok::semi, tok::l_brace, tok::r_brace))
      break;
  }
  Result.End = toLocation(Tok.getLocation());
  return Result.Token.empty() ? SkippedCode() : Result;
}

Unreflected Reflection::whyUnseen(const TagDecl &Class) {
  auto [File, Offset] = SM.getDecomposedExpansionLoc(Class.getLocation());
  if (!engine::isHeaderPath(pathOf(SM, File)))
    return Unreflected::NotInHeader;
  const Header &Scan = scan(File);
  if (!Scan.HasReflectedType)
    return Unreflected::NoReflectedType;
  if (!Scan.IncludesGenerated)
    return Unreflected::NoGeneratedInclude;
  if (Unreflected Why = Scan.whySkipped(Offset); Why != Unreflected::No)
    return Why;
  const bool IsSecondOnLine = Scan.SecondOnLine.contains(Offset);
  auto Text = SM.getBufferDataOrNone(File);
  if (!Text)
    return Unreflected::No;
  if (!Text->substr(Offset).consume_front(engine::DynamicMacroPrefix))
    return Unreflected::InsideMacro;
  if (Unreflected Why = whyUnseenIn(*Class.getDeclContext(), File);
      Why != Unreflected::No)
    return Why;
  const auto *Holder = dyn_cast<TagDecl>(Class.getDeclContext());
  if (Holder && annotationOf(*Holder).Macro == engine::StructMacro)
    return Unreflected::InsideStruct;
  return IsSecondOnLine ? Unreflected::SecondOnLine : Unreflected::No;
}

Unreflected Reflection::whyUnseenIn(const DeclContext &Scope, FileID File) {
  for (const DeclContext *Outer = &Scope; Outer; Outer = Outer->getParent()) {
    if (isa<LinkageSpecDecl>(Outer) &&
        SM.getFileID(cast<Decl>(Outer)->getLocation()) == File)
      return Unreflected::InsideExtern;
    if (Outer->isNamespace())
      return Unreflected::InsideNamespace;
    const auto *Holder = dyn_cast<TagDecl>(Outer);
    // The native half of an interface has a generated body and no macro above.
    if (Holder && !isReflected(*Holder) &&
        !Lexer::getSourceText(SM.getExpansionRange(Holder->getBraceRange()), SM,
                              Lang)
             .contains(engine::GeneratedBodyPrefix))
      return Unreflected::InsidePlainClass;
  }
  return Unreflected::No;
}

} // namespace bindcheck
