// What UnrealHeaderTool sees of a header. It reads text and expands no macros,
// so this does the same.

#ifndef BINDCHECK_READ_CLANG_REFLECTION_H
#define BINDCHECK_READ_CLANG_REFLECTION_H

#include "model/Wrappers.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseSet.h"

namespace bindcheck {

class Reflection {
public:
  Reflection(const clang::SourceManager &SM, const clang::LangOptions &Lang)
      : SM(SM), Lang(Lang) {}

  /// Whether the definition of \p Type follows UCLASS, USTRUCT or the like.
  bool isReflected(const clang::TagDecl &Type);

  /// Why the tool would miss the dynamic delegate \p Class.
  Unreflected whyUnseen(const clang::TagDecl &Class);

private:
  struct Header {
    bool HasReflectedType = false;
    bool IncludesGenerated = false;
    /// The offsets of the tokens that follow a reflection macro's invocation.
    llvm::DenseSet<unsigned> AnnotatedOffsets;
    /// Ranges of offsets under #ifdef or #ifndef, an include guard aside.
    std::vector<std::pair<unsigned, unsigned>> SkippedRanges;
  };
  const Header &scan(clang::FileID File);
  void scanTokens(clang::FileID File, llvm::StringRef Text, Header &Out) const;

  const clang::SourceManager &SM;
  const clang::LangOptions &Lang;
  llvm::DenseMap<clang::FileID, Header> Headers;
};

} // namespace bindcheck

#endif
