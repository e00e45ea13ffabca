// The C++ types that the static JIT writes for script types, and how the target
// passes them.

#ifndef BINDCHECK_READ_BINDS_JITTYPES_H
#define BINDCHECK_READ_BINDS_JITTYPES_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

/// Splits C++ text into words, `::` and single characters, all at \p Loc.
llvm::SmallVector<MacroToken, 8> tokenize(llvm::StringRef Text,
                                          clang::SourceLocation Loc);

/// Whether \p Loc is in a source file, which generated code cannot include.
bool isInSourceFile(const clang::SourceManager &SM, clang::SourceLocation Loc);

class JitTypes {
public:
  explicit JitTypes(ReadContext &Ctx) : Ctx(Ctx) {}

  /// A pointer for an object. Null if the name is no C++ type's.
  clang::QualType typeOf(const script::Type &ScriptType, const Bind &Call);

  /// Whether \p Class is one that UnrealHeaderTool has seen.
  bool isReflected(const clang::TagDecl &Class);

  // These add to the facts.

  /// Whether each type of \p Call has a C++ name.
  void readNames(const Bind &Call);
  /// Whether \p Entry, an FAngelscriptType, gives its type one.
  void readEntry(const clang::CXXRecordDecl &Entry);
  /// How a class is passed by value. This may instantiate it.
  void readPassing(clang::QualType Class, clang::SourceLocation Loc);

private:
  std::string spellInCpp(const script::Type &ScriptType, const Bind &Call);
  JitType::Kind findNaming(llvm::StringRef Name, const Bind &Call);

  ReadContext &Ctx;
  llvm::StringMap<clang::QualType> TypesBySpelling;
  llvm::StringSet<> NamesRead;
  llvm::StringSet<> ClassesRead;
};

} // namespace bindcheck

#endif
