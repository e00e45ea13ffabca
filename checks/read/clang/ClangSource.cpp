#include "read/clang/ClangSource.h"
#include "base/Assert.h"
#include "read/clang/MacroNoLint.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/FileManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/ConvertUTF.h"

using namespace clang;

namespace bindcheck {

bool isBefore(const SourceManager &SM, SourceLocation A, SourceLocation B) {
  if (A.isInvalid() || B.isInvalid())
    return A.isInvalid();
  // The general comparison is slow, and most pairs lie in one file.
  auto [FileA, OffsetA] = SM.getDecomposedExpansionLoc(A);
  auto [FileB, OffsetB] = SM.getDecomposedExpansionLoc(B);
  if (FileA == FileB && OffsetA != OffsetB)
    return OffsetA < OffsetB;
  if (SM.isLoadedFileID(FileA) != SM.isLoadedFileID(FileB))
    return SM.isLoadedFileID(FileA);
  return SM.isBeforeInTranslationUnit(A, B);
}

size_t findLastWord(StringRef Text, StringRef Word) {
  auto IsWordAt = [Text](size_t I) {
    return I < Text.size() && isAsciiIdentifierContinue(Text[I]);
  };
  size_t Last = StringRef::npos;
  for (size_t At = Text.find(Word); At != StringRef::npos && !Word.empty();
       At = Text.find(Word, At + 1))
    if (!IsWordAt(At - 1) && !IsWordAt(At + Word.size()))
      Last = At;
  return Last;
}

std::optional<std::string> narrowText(const StringLiteral &String) {
  if (String.getCharByteWidth() == 1)
    return String.getBytes().split('\0').first.str();
  std::string Text;
  for (unsigned I = 0; I < String.getLength() && String.getCodeUnit(I); ++I) {
    if (!isASCII(String.getCodeUnit(I)))
      return std::nullopt;
    Text += static_cast<char>(String.getCodeUnit(I));
  }
  return Text;
}

StringRef ClangSource::noLintInMacros(Location Loc) {
  const std::string Globs = findNoLintInMacros(SM, toClang(Loc));
  return Globs.empty() ? "" : NoLintLists.insert(Globs).first->getKey();
}

std::string realPathOf(const SourceManager &SM, FileID File) {
  const auto Entry = SM.getFileEntryRefForID(File);
  return Entry ? SM.getFileManager().getCanonicalName(*Entry).str() : "";
}

Position ClangSource::position(Location Loc) {
  if (Loc == Location::None)
    return {};
  SourceLocation InFile = SM.getFileLoc(toClang(Loc));
  auto [Id, Offset] = SM.getDecomposedLoc(InFile);
  auto [Slot, IsNew] = Files.try_emplace(Id, nullptr);
  if (!IsNew)
    return {Slot->second, Slot->second ? Offset : 0};
  auto Entry = SM.getFileEntryRefForID(Id);
  if (!Entry)
    return {};
  const std::string Path = realPathOf(SM, Id);
  SourceFile File{Path, Entry->getName().str(), SM.isInSystemHeader(InFile)};
  Slot->second = &FilesByPath.try_emplace(Path, File).first->second;
  FileIds.try_emplace(Slot->second, Id);
  return {Slot->second, Offset};
}

SourceLocation ClangSource::locate(Position At) const {
  BINDCHECK_ASSERT(FileIds.count(At.File),
                   "the position belongs to another translation unit");
  return SM.getComposedLoc(FileIds.lookup(At.File), At.Offset);
}

Literal ClangSource::literal(const StringLiteral &String) {
  Literals.push_back({&String, {}});
  // The engine reads it as a C string.
  return {String.getBytes().split('\0').first,
          static_cast<uint32_t>(Literals.size())};
}

Literal ClangSource::literal(StringRef Value, ArrayRef<TextPart> Parts) {
  Literals.push_back({nullptr, Parts});
  return {Value, static_cast<uint32_t>(Literals.size())};
}

SourceLocation ClangSource::startOf(const Literal &Text) const {
  const LiteralSource &Source = Literals[Text.Id - 1];
  const StringLiteral *First =
      Source.Parts.empty() ? Source.Whole : Source.Parts.front().Source;
  return First ? First->getBeginLoc() : SourceLocation();
}

void ClangSource::noteDeclaration(const Literal &Text, TextUse Where) {
  Uses.reset();
  auto Add = [&](const StringLiteral *String) {
    Where.Text = String;
    if (String)
      Declarations.push_back(Where);
  };
  Add(Literals[Text.Id - 1].Whole);
  for (const TextPart &Part : Literals[Text.Id - 1].Parts)
    Add(Part.Source);
}

LiteralPieces ClangSource::pieces(const Literal &Text) {
  BINDCHECK_ASSERT(Text && Text.Id <= Literals.size(),
                   "the literal belongs to another translation unit");
  const LiteralSource &Source = Literals[Text.Id - 1];
  return Source.Whole ? piecesOf(*Source.Whole) : piecesOf(Source.Parts);
}

ArrayRef<Carrier> ClangSource::carriersOf(SourceLocation Token) {
  SmallVector<Carrier, 2> Carriers;
  for (const auto &[Name, UsedAt] : Uses->headerCarriersOf(Token))
    Carriers.push_back({Name, position(toLocation(UsedAt))});
  return Carriers.empty() ? ArrayRef<Carrier>()
                          : ArrayRef(Carriers).copy(Arena);
}

LiteralPieces ClangSource::piecesOf(const StringLiteral &String) {
  const bool IsNarrow = String.getCharByteWidth() == 1;
  const std::string Narrowed = IsNarrow ? "" : narrowText(String).value_or("");
  if (!Uses)
    Uses.emplace(SM, Lang, Declarations);
  LiteralPieces Pieces;
  uint32_t Byte = 0;
  for (unsigned I = 0; I < String.getNumConcatenated(); ++I) {
    // Only the last token keeps the piece for its closing quote.
    if (I > 0)
      Pieces.pop_back();
    const size_t Earlier = Pieces.size();
    const SourceLocation Loc = String.getStrTokenLoc(I);
    addToken(Loc, IsNarrow ? String.getBytes() : StringRef(Narrowed), Byte,
             Pieces);
    const StringRef NoLint = noLintInMacros(toLocation(Loc));
    const bool HasUnreadUse = Uses->hasUnreadUse(Loc);
    const ArrayRef<Carrier> Carriers = carriersOf(Loc);
    for (LiteralPiece &Piece : drop_begin(Pieces, Earlier)) {
      Piece.Carriers = Carriers;
      Piece.NoLint = NoLint;
      Piece.HasUnreadUse = HasUnreadUse;
    }
  }
  return Pieces;
}

LiteralPieces ClangSource::piecesOf(ArrayRef<TextPart> Parts) {
  LiteralPieces Pieces;
  // A gap, and the end of the text, lie where the part before them ends.
  LiteralPiece End;
  for (const TextPart &Part : Parts) {
    const uint32_t PartBegin = End.Begin;
    if (!Part.Source) {
      Pieces.push_back(End);
    } else {
      for (LiteralPiece Piece : piecesOf(*Part.Source)) {
        if (Piece.Begin > Part.Begin + Part.Size)
          break;
        const uint32_t Cut = Part.Begin - std::min(Piece.Begin, Part.Begin);
        Piece.At = Piece.At + (Piece.IsVerbatim ? Cut : 0);
        Piece.Begin = PartBegin + (Piece.Begin + Cut - Part.Begin);
        if (!Pieces.empty() && Pieces.back().Begin == Piece.Begin)
          Pieces.pop_back();
        Pieces.push_back(Piece);
      }
      End = Pieces.back();
      if (std::exchange(End.IsVerbatim, false))
        End.At = End.At + (PartBegin + Part.Size - End.Begin);
      if (Pieces.back().Begin == PartBegin + Part.Size)
        Pieces.pop_back();
    }
    End.Begin = PartBegin + Part.Size;
  }
  Pieces.push_back(End);
  // A gap at the start has no part before it.
  if (!Pieces.front().At && Pieces.size() > 1)
    Pieces.front().At = Pieces[1].At;
  return Pieces;
}

bool isPasted(const SourceManager &SM, SourceLocation Spelling) {
  // Clang's own test counts the lines of a file.
  return !SM.getFileEntryRefForID(SM.getFileID(Spelling)) &&
         SM.isWrittenInScratchSpace(Spelling);
}

SourceLocation findBeforePasting(const SourceManager &SM,
                                 const LangOptions &Lang, SourceLocation &Loc,
                                 StringRef Quoted) {
  while (Loc.isMacroID()) {
    if (SM.isMacroArgExpansion(Loc)) {
      Loc = SM.getImmediateSpellingLoc(Loc);
      continue;
    }
    const CharSourceRange Invocation = SM.getImmediateExpansionRange(Loc);
    const SourceLocation Begin = SM.getSpellingLoc(Invocation.getBegin());
    const SourceLocation End = SM.getSpellingLoc(Invocation.getEnd());
    const size_t Offset =
        Lexer::getSourceText(CharSourceRange::getCharRange(Begin, End), SM,
                             Lang)
            .find(Quoted);
    Loc = Invocation.getBegin();
    if (Offset != StringRef::npos && !isPasted(SM, Begin))
      return Begin.getLocWithOffset(static_cast<int>(Offset));
  }
  return {};
}

/// The length of a backslash and line break at the start of \p Text, or zero.
static size_t spliceLength(StringRef Text) {
  StringRef Rest = Text;
  if (!Rest.consume_front("\\"))
    return 0;
  Rest = Rest.ltrim(" \t");
  if (!Rest.consume_front("\r\n") && !Rest.consume_front("\n"))
    return 0;
  return Text.size() - Rest.size();
}

/// The length of the escape sequence at the start of \p Text.
static size_t escapeLength(StringRef Text) {
  auto IsOctal = [](char C) { return C >= '0' && C <= '7'; };
  StringRef Digits = Text.substr(2);
  char Letter = Text.size() > 1 ? Text[1] : '\\';
  if (StringRef("xouN").contains(Letter) && Digits.take_front() == "{")
    return Text.find('}') + 1;
  if (Letter == 'x')
    return 2 + Digits.take_while(isHexDigit).size();
  if (IsOctal(Letter))
    return 2 + Digits.take_front(2).take_while(IsOctal).size();
  return Letter == 'u' ? 6 : Letter == 'U' ? 10 : 2;
}

void ClangSource::addToken(SourceLocation Loc, StringRef Value, uint32_t &Byte,
                           LiteralPieces &Pieces) {
  SourceLocation SpellingLoc = SM.getSpellingLoc(Loc);
  StringRef Token(SM.getCharacterData(SpellingLoc),
                  Lexer::MeasureTokenLength(SpellingLoc, SM, Lang));
  size_t Open = Token.find('"');
  bool IsRaw = Token.take_front(Open).contains('R');
  size_t Close = Token.rfind(IsRaw ? ')' : '"');
  Open = IsRaw ? Token.find('(') : Open;
  Position TokenAt = position(toLocation(SpellingLoc));
  bool IsArgument = Loc.isMacroID() && SM.getFileLoc(Loc) == SpellingLoc;
  // TEXT pastes a prefix to its literal, which leaves the token in no file.
  if (!TokenAt && !IsRaw && Open > 0) {
    SourceLocation Macro = Loc;
    const SourceLocation Quote =
        findBeforePasting(SM, Lang, Macro, Token.substr(Open));
    if (Quote.isValid()) {
      Token = Token.substr(Open);
      Close -= std::exchange(Open, 0);
      TokenAt = position(toLocation(Quote));
      IsArgument = !isBefore(SM, Quote, SM.getExpansionLoc(Loc));
    }
  }

  uint32_t First = Byte;
  size_t PiecesBefore = Pieces.size();
  bool ContinuesRun = false;
  for (size_t At = Open + 1; At < Close && Byte < Value.size();) {
    StringRef Rest = Token.slice(At, Close);
    // A raw string's CRLF is one byte in its value.
    size_t SkippedBytes =
        IsRaw ? Rest.take_front(2) == "\r\n" && Value[Byte] != '\r'
              : spliceLength(Rest);
    bool IsEscape = !SkippedBytes && !IsRaw && Rest.front() == '\\';
    if (!SkippedBytes && (IsEscape || !ContinuesRun))
      Pieces.push_back({Byte, TokenAt + At, !IsEscape, IsArgument});
    ContinuesRun = !SkippedBytes && !IsEscape;
    At += SkippedBytes ? SkippedBytes : IsEscape ? escapeLength(Rest) : 1;
    bool IsCodePoint = IsEscape && Rest.substr(1, 1).find_first_of("uUN") == 0;
    if (!SkippedBytes)
      Byte += IsCodePoint ? llvm::getNumBytesForUTF8(Value[Byte]) : 1;
  }
  if (TokenAt) {
    // Text can be put between the quotes of `""`.
    const bool IsEmpty = Close == Open + 1;
    Pieces.push_back({Byte, TokenAt + Close, IsEmpty, IsArgument});
    return;
  }
  Pieces.resize(PiecesBefore);
  addStringified(Loc, Value.slice(First, Byte), First, Pieces);
}

/// Text that `#` made has no place of its own, so it is looked for among the
/// arguments of the outermost invocation.
void ClangSource::addStringified(SourceLocation Loc, StringRef Bytes,
                                 uint32_t Begin, LiteralPieces &Pieces) {
  CharSourceRange Outermost = SM.getExpansionRange(Loc);
  Position InvocationAt = position(toLocation(Outermost.getBegin()));
  size_t Offset =
      findLastWord(Lexer::getSourceText(Outermost, SM, Lang), Bytes);
  auto Add = [&](uint32_t I) {
    Pieces.push_back(
        {Begin + I,
         Offset == StringRef::npos ? InvocationAt : InvocationAt + (Offset + I),
         /*IsVerbatim=*/false, /*IsArgument=*/true});
  };
  for (uint32_t I = 0; I < Bytes.size(); ++I)
    if (I == 0 || !isAsciiIdentifierContinue(Bytes[I - 1]) ||
        !isAsciiIdentifierContinue(Bytes[I]))
      Add(I);
  Add(Bytes.size());
}

} // namespace bindcheck
