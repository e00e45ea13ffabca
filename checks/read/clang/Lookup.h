// C++ name lookup as it stood at some point of a finished translation unit.
//
// The parser's own scopes cannot serve. A macro expands while the parser is one
// token behind it, so the alias or namespace just before it is not there yet;
// and a wrapper in a precompiled header has no parser at all.

#ifndef BINDCHECK_READ_CLANG_LOOKUP_H
#define BINDCHECK_READ_CLANG_LOOKUP_H

#include "clang/AST/DeclCXX.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace bindcheck {

struct LookupPoint {
  const clang::DeclContext *Context = nullptr;
  /// Later declarations are not seen. Invalid to see them all.
  clang::SourceLocation Loc;
};

struct NameMatch {
  /// With using-declarations and namespace aliases resolved.
  const clang::NamedDecl *Decl = nullptr;
  /// The name is ambiguous, or may be somewhere that cannot be searched.
  bool IsUnsure = false;

  bool isAbsent() const { return !Decl && !IsUnsure; }
};

class Lookup {
public:
  /// Types include templates and namespaces.
  enum Sort : bool { Types, Values };

  Lookup(clang::ASTContext &AST, clang::Preprocessor &PP) : AST(AST), PP(PP) {}

  NameMatch unqualified(llvm::StringRef Name, LookupPoint From,
                        Sort NameSort = Types) const;
  /// \p Name as a member of In.Context.
  NameMatch member(llvm::StringRef Name, LookupPoint Holder,
                   Sort NameSort = Types) const;
  /// A name such as `A::B`, with no template arguments.
  NameMatch path(llvm::StringRef Name, LookupPoint From) const;
  /// A type of this name in any scope that the translation unit itself opens.
  const clang::NamedDecl *anywhere(llvm::StringRef Name);

  /// The innermost namespace, class or function that is open at \p Loc.
  /// Locations are to be asked for in the order of the translation unit.
  const clang::DeclContext *contextAt(clang::SourceLocation Loc);

  /// The type that a declaration names. Null if none, or if it is invalid.
  clang::QualType typeOf(const clang::NamedDecl *Decl) const;
  /// Where `Decl::` looks.
  const clang::DeclContext *scopeOf(const clang::NamedDecl *Decl) const;
  static const clang::DeclContext *scopeOf(clang::QualType Type);

private:
  class Search;
  struct InnerScopes {
    std::vector<const clang::Decl *> InOrder;
    /// How many of them begin before the location that was last asked for.
    size_t PassedCount = 0;
  };
  InnerScopes &scopesIn(const clang::DeclContext *Parent);

  clang::ASTContext &AST;
  clang::Preprocessor &PP;
  llvm::DenseMap<const clang::DeclContext *, InnerScopes> Scopes;
};

} // namespace bindcheck

#endif
