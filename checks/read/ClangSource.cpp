#include "read/ClangSource.h"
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

Position ClangSource::position(Location Loc) {
  if (Loc == Location::None)
    return {};
  SourceLocation InFile = SM.getFileLoc(toClang(Loc));
  auto [Id, Offset] = SM.getDecomposedLoc(InFile);
  auto [Known, IsNew] = Files.try_emplace(Id, nullptr);
  if (!IsNew)
    return {Known->second, Known->second ? Offset : 0};
  auto Entry = SM.getFileEntryRefForID(Id);
  if (!Entry)
    return {};
  StringRef Path = SM.getFileManager().getCanonicalName(*Entry);
  SourceFile File{Path.str(), Entry->getName().str(),
                  SM.isInSystemHeader(InFile)};
  Known->second = &FilesByPath.try_emplace(Path, File).first->second;
  FileIds.try_emplace(Known->second, Id);
  return {Known->second, Offset};
}

SourceLocation ClangSource::locate(Position At) const {
  return SM.getComposedLoc(FileIds.lookup(At.File), At.Offset);
}

Literal ClangSource::literal(const StringLiteral &String) {
  Literals.push_back(&String);
  // The engine reads it as a C string.
  return {String.getBytes().split('\0').first,
          static_cast<uint32_t>(Literals.size())};
}

LiteralPieces ClangSource::pieces(const Literal &Text) {
  LiteralPieces Found;
  const StringLiteral &String = *Literals[Text.Id - 1];
  uint32_t Byte = 0;
  for (unsigned I = 0; I < String.getNumConcatenated(); ++I) {
    // Only the last token keeps the piece for its closing quote.
    if (I > 0)
      Found.pop_back();
    addToken(String.getStrTokenLoc(I), String.getBytes(), Byte, Found);
  }
  return Found;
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
  SourceLocation Spelled = SM.getSpellingLoc(Loc);
  StringRef Token(SM.getCharacterData(Spelled),
                  Lexer::MeasureTokenLength(Spelled, SM, Lang));
  size_t Open = Token.find('"');
  bool IsRaw = Token.take_front(Open).contains('R');
  size_t Close = Token.rfind(IsRaw ? ')' : '"');
  Open = IsRaw ? Token.find('(') : Open;
  Position Start = position(toLocation(Spelled));
  bool IsArgument = Loc.isMacroID() && SM.getFileLoc(Loc) == Spelled;

  uint32_t First = Byte;
  size_t PiecesBefore = Pieces.size();
  bool ContinuesRun = false;
  for (size_t At = Open + 1; At < Close && Byte < Value.size();) {
    StringRef Rest = Token.slice(At, Close);
    // A raw string's CRLF is one byte in its value.
    size_t Skipped = IsRaw ? Rest.take_front(2) == "\r\n" && Value[Byte] != '\r'
                           : spliceLength(Rest);
    bool IsEscape = !Skipped && !IsRaw && Rest.front() == '\\';
    if (!Skipped && (IsEscape || !ContinuesRun))
      Pieces.push_back({Byte, Start + At, !IsEscape, IsArgument});
    ContinuesRun = !Skipped && !IsEscape;
    At += Skipped ? Skipped : IsEscape ? escapeLength(Rest) : 1;
    bool IsCodePoint = IsEscape && Rest.substr(1, 1).find_first_of("uUN") == 0;
    if (!Skipped)
      Byte += IsCodePoint ? llvm::getNumBytesForUTF8(Value[Byte]) : 1;
  }
  if (Start) {
    Pieces.push_back({Byte, Start + Close, false, IsArgument});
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
  Position Start = position(toLocation(Outermost.getBegin()));
  size_t Offset =
      findLastWord(Lexer::getSourceText(Outermost, SM, Lang), Bytes);
  auto Add = [&](uint32_t I) {
    Pieces.push_back({Begin + I,
                      Offset == StringRef::npos ? Start : Start + (Offset + I),
                      /*IsVerbatim=*/false, /*IsArgument=*/true});
  };
  for (uint32_t I = 0; I < Bytes.size(); ++I)
    if (I == 0 || !isAsciiIdentifierContinue(Bytes[I - 1]) ||
        !isAsciiIdentifierContinue(Bytes[I]))
      Add(I);
  Add(Bytes.size());
}

} // namespace bindcheck
