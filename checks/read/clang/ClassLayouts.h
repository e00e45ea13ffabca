// Adds facts about where a class keeps its data, by the target's own rules.
// Laying a class out is slow, so each fact is read only when a bind asks.

#ifndef BINDCHECK_READ_CLANG_CLASSLAYOUTS_H
#define BINDCHECK_READ_CLANG_CLASSLAYOUTS_H

#include "read/clang/TypeReader.h"
#include "llvm/ADT/DenseSet.h"

namespace bindcheck {

class ClassLayouts {
public:
  ClassLayouts(const clang::ASTContext &AST, const TypeReader &Types,
               Facts &Out)
      : AST(AST), Types(Types), Model(Out) {}

  /// Adds a BaseOffset if \p Base is a base of \p Derived, has data, and is not
  /// at its start.
  void noteOffset(const CppType &Derived, const CppType &Base);

  /// Adds the InstanceFields of an instance of a class template.
  void noteFields(const CppType &Class);

private:
  const clang::ASTContext &AST;
  const TypeReader &Types;
  Facts &Model;
  /// The pairs of Ids, and the single ones, that have been asked about.
  llvm::DenseSet<std::pair<const char *, const char *>> Asked;
};

} // namespace bindcheck

#endif
