#include "read/clang/Reflection.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "engine/Types.h"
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

void Reflection::scanTokens(FileID File, StringRef Text, Header &Out) const {
  Lexer Raw(SM.getLocForStartOfFile(File), Lang, Text.begin(), Text.begin(),
            Text.end());
  Token Tok;
  unsigned Count = 0;
  auto Next = [&] {
    Raw.LexFromRawLexer(Tok);
    ++Count;
    return Tok.is(tok::raw_identifier) ? Tok.getRawIdentifier() : StringRef();
  };
  auto Offset = [&] { return SM.getFileOffset(Tok.getLocation()); };

  // For each open conditional, where it starts if the tool skips it.
  SmallVector<std::optional<unsigned>> OpenConditionals;
  for (StringRef Word = Next(); Tok.isNot(tok::eof);) {
    if (isReflectionMacro(Word)) {
      int Depth = 0;
      do {
        Next();
        Depth += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
      } while (Depth > 0 && Tok.isNot(tok::eof));
      Word = Next();
      Out.AnnotatedOffsets.insert(Offset());
      continue;
    }
    bool IsDirective = Tok.is(tok::hash) && Tok.isAtStartOfLine();
    Word = Next();
    if (!IsDirective)
      continue;
    if (Word == "pragma")
      Count -= 3; // An include guard may come after `#pragma once`.
    bool IsGuard = Word == "ifndef" && Count == 2;
    if (Word == "ifdef" || (Word == "ifndef" && !IsGuard))
      OpenConditionals.emplace_back(Offset());
    else if (Word == "if" || IsGuard)
      OpenConditionals.emplace_back();
    else if (Word == "endif" && !OpenConditionals.empty())
      if (std::optional<unsigned> Begin = OpenConditionals.pop_back_val())
        Out.SkippedRanges.emplace_back(*Begin, Offset());
  }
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
  const Decl *Definition = Type.getDefinition();
  if (!Definition)
    return false;
  // UENUM stands before the namespace of `EFoo::Type`.
  if (Type.getIdentifier() && Type.getName() == engine::OldEnumName)
    Definition = cast<Decl>(Definition->getDeclContext());
  if (Definition->getBeginLoc().isInvalid())
    return false;
  auto [File, Offset] = SM.getDecomposedExpansionLoc(Definition->getBeginLoc());
  return scan(File).AnnotatedOffsets.contains(Offset);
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
  for (auto [Begin, End] : Scan.SkippedRanges)
    if (Begin < Offset && Offset < End)
      return Unreflected::InsideIfdef;
  auto Text = SM.getBufferDataOrNone(File);
  if (!Text)
    return Unreflected::No;
  if (!Text->substr(Offset).consume_front(engine::DynamicMacroPrefix))
    return Unreflected::InsideMacro;

  for (const DeclContext *Outer = Class.getDeclContext(); Outer;
       Outer = Outer->getParent()) {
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
