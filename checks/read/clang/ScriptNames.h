// Looks the type names of a declaration string up in C++.

#ifndef BINDCHECK_READ_CLANG_SCRIPTNAMES_H
#define BINDCHECK_READ_CLANG_SCRIPTNAMES_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

/// The names of the binds in one namespace. Script names are global, so the
/// aliases of a function or class, such as a template's T, do not count.
class ScriptNames {
public:
  /// \p Order is the earliest at which the names are used, if that is known.
  ScriptNames(ReadContext &Ctx, const clang::DeclContext *Context,
              std::optional<int64_t> Order);

  const NamedType &add(llvm::StringRef Name);
  void add(const script::Declaration &Syntax);
  /// Adds the names that script may have for \p Type and its parts, with all
  /// that their headers show. That is for a declaration which is left to write.
  void addNamesFor(const CppType &Type);
  const NameScope *scope() const { return Scope; }

private:
  const clang::NamedDecl *find(llvm::StringRef Name) const;
  void readExposure(const clang::NamedDecl *Decl, llvm::StringRef Name,
                    NamedType &Result) const;

  ReadContext &Ctx;
  const clang::DeclContext *Namespace;
  NameScope *Scope;
  bool NeedsReflection;
};

} // namespace bindcheck

#endif
