// The model's locations, over Clang's source manager.

#ifndef BINDCHECK_READ_CLANG_CLANGSOURCE_H
#define BINDCHECK_READ_CLANG_CLANGSOURCE_H

#include "model/Source.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringMap.h"

namespace clang {
class StringLiteral;
} // namespace clang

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

class ClangSource : public SourceMap {
public:
  ClangSource(const clang::SourceManager &SM, const clang::LangOptions &Lang)
      : SM(SM), Lang(Lang) {}

  Position position(Location Loc) override;
  LiteralPieces pieces(const Literal &Text) override;

  Literal literal(const clang::StringLiteral &String);
  clang::SourceLocation locate(Position At) const;

private:
  void addToken(clang::SourceLocation Loc, llvm::StringRef Value,
                uint32_t &Byte, LiteralPieces &Pieces);
  void addStringified(clang::SourceLocation Loc, llvm::StringRef Bytes,
                      uint32_t Begin, LiteralPieces &Pieces);

  const clang::SourceManager &SM;
  const clang::LangOptions &Lang;
  llvm::StringMap<SourceFile> FilesByPath;
  llvm::DenseMap<clang::FileID, const SourceFile *> Files;
  llvm::DenseMap<const SourceFile *, clang::FileID> FileIds;
  std::vector<const clang::StringLiteral *> Literals;
};

} // namespace bindcheck

#endif
