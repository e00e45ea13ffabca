// Clang's types as the model's.

#ifndef BINDCHECK_READ_CLANG_TYPEREADER_H
#define BINDCHECK_READ_CLANG_TYPEREADER_H

#include "read/clang/ErrorLog.h"
#include "clang/AST/ASTContext.h"

namespace clang {
class Sema;
} // namespace clang

namespace bindcheck {

/// The name of a declaration, or nothing for an operator or the like.
inline llvm::StringRef identifierOf(const clang::NamedDecl *Decl) {
  return Decl && Decl->getIdentifier() ? Decl->getName() : llvm::StringRef();
}

/// Whether \p Class, which may be null, declares the canonical \p WantedClass.
inline bool isClass(const clang::Decl *Class, const clang::Decl *WantedClass) {
  return Class && Class->getCanonicalDecl() == WantedClass;
}

class TypeReader {
public:
  TypeReader(clang::Sema &Semantics, clang::ASTContext &AST,
             const ErrorLog &Errors, Facts &Out);

  const CppType *read(clang::QualType Type) { return convert(Type); }
  const CppType *read(const clang::CXXRecordDecl *Class);

  /// The same, with the size of a class and the way it is passed. Laying a
  /// class out takes time, and loads its members from a precompiled header.
  const CppType *measure(clang::QualType Type);

  /// Adds the size to a class that has been read.
  void measure(const CppType &Class);

  /// As measure, with whether its destructor does any work.
  const CppType *examine(clang::QualType Type);

  /// Null for a type that is Clang's guess after an error.
  const CppType *readIfSound(clang::QualType Type);

  /// The definition of a class that has been read. Null if it has none.
  const clang::CXXRecordDecl *definitionOf(const CppType &Class) const;

private:
  CppType *convert(clang::QualType Type);

  void fillCanonical(CppType &Out, clang::QualType Type);
  void fillClass(CppType &Out, const clang::CXXRecordDecl &Class);
  void addSugar(CppType &Out, clang::QualType Type);

  clang::Sema &Semantics;
  clang::ASTContext &AST;
  const ErrorLog &Errors;
  Facts &Model;
  clang::PrintingPolicy Policy;
  llvm::DenseMap<void *, CppType *> Cache;
  llvm::DenseMap<const char *, const clang::CXXRecordDecl *> ClassesById;
};

} // namespace bindcheck

#endif
