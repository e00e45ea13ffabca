// The model's locations, over Clang's source manager.

#ifndef BINDCHECK_READ_CLANG_CLANGSOURCE_H
#define BINDCHECK_READ_CLANG_CLANGSOURCE_H

#include "model/Source.h"
#include "read/clang/TextUses.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSet.h"

namespace bindcheck {

/// A location inside a macro stands for the argument that it came from, or else
/// for the outermost invocation.
inline Location toLocation(clang::SourceLocation Loc) {
  return static_cast<Location>(Loc.getRawEncoding());
}

inline clang::SourceLocation toClang(Location Loc) {
  return clang::SourceLocation::getFromRawEncoding(static_cast<uint32_t>(Loc));
}

/// Whether \p A comes before \p B in the translation unit.
bool isBefore(const clang::SourceManager &SM, clang::SourceLocation A,
              clang::SourceLocation B);

/// The offset of the last \p Word in \p Text that is no part of a longer word.
size_t findLastWord(llvm::StringRef Text, llvm::StringRef Word);

/// The text of a literal, up to a NUL. A wide one, as TEXT makes, has to be
/// ASCII; for any other this gives nothing.
std::optional<std::string> narrowText(const clang::StringLiteral &String);

/// Whether `#` or `##` made the text at \p Spelling.
bool isPasted(const clang::SourceManager &SM, clang::SourceLocation Spelling);

/// Looks for the literal \p Quoted in the macro invocations that the token at
/// \p Loc came through, from the inside out. Leaves \p Loc at the one that has
/// it.
clang::SourceLocation findBeforePasting(const clang::SourceManager &SM,
                                        const clang::LangOptions &Lang,
                                        clang::SourceLocation &Loc,
                                        llvm::StringRef Quoted);

/// A part of a string that the code builds.
struct TextPart {
  /// Null for a script::Gap, and for the digits of a number.
  const clang::StringLiteral *Source = nullptr;
  /// Where the part starts in Source, and its length.
  uint32_t Begin = 0;
  uint32_t Size = 0;
};

/// As in SourceFile. Empty for a buffer that is no file.
std::string realPathOf(const clang::SourceManager &SM, clang::FileID File);

class ClangSource : public SourceMap {
public:
  ClangSource(const clang::SourceManager &SM, const clang::LangOptions &Lang)
      : SM(SM), Lang(Lang) {}

  Position position(Location Loc) override;
  LiteralPieces pieces(const Literal &Text) override;
  llvm::StringRef noLintInMacros(Location Loc) override;

  /// For a narrow literal.
  Literal literal(const clang::StringLiteral &String);
  /// Both arguments must live as long as this does.
  Literal literal(llvm::StringRef Value, llvm::ArrayRef<TextPart> Parts);
  /// Notes that \p Text was read as a bind's declaration. \p Where needs no
  /// Text of its own.
  void noteDeclaration(const Literal &Text, TextUse Where);
  /// Of its first literal; invalid if it starts with a gap.
  clang::SourceLocation startOf(const Literal &Text) const;
  clang::SourceLocation locate(Position At) const;

private:
  struct LiteralSource {
    const clang::StringLiteral *Whole;
    llvm::ArrayRef<TextPart> Parts;
  };

  llvm::ArrayRef<Carrier> carriersOf(clang::SourceLocation Token);
  LiteralPieces piecesOf(const clang::StringLiteral &String);
  LiteralPieces piecesOf(llvm::ArrayRef<TextPart> Parts);
  void addToken(clang::SourceLocation Loc, llvm::StringRef Value,
                uint32_t &Byte, LiteralPieces &Pieces);
  void addStringified(clang::SourceLocation Loc, llvm::StringRef Bytes,
                      uint32_t Begin, LiteralPieces &Pieces);

  const clang::SourceManager &SM;
  const clang::LangOptions &Lang;
  llvm::StringMap<SourceFile> FilesByPath;
  llvm::DenseMap<clang::FileID, const SourceFile *> Files;
  llvm::DenseMap<const SourceFile *, clang::FileID> FileIds;
  std::vector<LiteralSource> Literals;
  llvm::StringSet<> NoLintLists;
  llvm::BumpPtrAllocator Arena;
  std::vector<TextUse> Declarations;
  /// Made from Declarations when it is first needed.
  std::optional<TextUses> Uses;
};

} // namespace bindcheck

#endif
