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

  Exposure exposureOf(const clang::TagDecl &Type);

  /// Whether it is a USTRUCT that the fork binds. Nothing if its text does not
  /// settle that.
  std::optional<bool> isBoundStruct(const clang::CXXRecordDecl &Struct);

  /// What the tool skips after the macro invocation at \p Macro, in \p Scope.
  SkippedCode skippedAfter(clang::SourceRange Macro,
                           const clang::DeclContext &Scope);

  /// The lines of \p File, in order, for which the tool defines a macro that
  /// ends in \p Suffix; see engine::lineMacroSuffixOf.
  std::vector<unsigned> linesThatExpand(clang::FileID File,
                                        llvm::StringRef Suffix);

private:
  struct Annotation {
    llvm::StringRef Macro;
    /// The offset of the macro.
    unsigned Begin = 0;
  };
  struct SkippedRange {
    unsigned Begin;
    unsigned End;
    Unreflected Why;
  };
  struct Header {
    bool HasReflectedType = false;
    bool IncludesGenerated = false;
    /// By the offset of the token that follows a reflection macro's invocation.
    llvm::DenseMap<unsigned, Annotation> Annotations;
    /// Under a condition that the tool does not know, an include guard aside.
    std::vector<SkippedRange> SkippedRanges;
    /// The dynamic delegates that end on the same line as an earlier one.
    llvm::DenseSet<unsigned> SecondOnLine;
    /// For each use of a generated macro, the end of the macro's name and the
    /// offset of the closing parenthesis.
    std::vector<std::pair<llvm::StringRef, unsigned>> GeneratedUses;

    Unreflected whySkipped(unsigned Offset) const;
  };
  Annotation annotationOf(const clang::TagDecl &Type);
  /// Why the tool does not look into \p Scope, when it reads \p File.
  Unreflected whyUnseenIn(const clang::DeclContext &Scope, clang::FileID File);
  const Header &scan(clang::FileID File);
  void scanTokens(clang::FileID File, llvm::StringRef Text, Header &Out) const;

  const clang::SourceManager &SM;
  const clang::LangOptions &Lang;
  llvm::DenseMap<clang::FileID, Header> Headers;
};

} // namespace bindcheck

#endif
