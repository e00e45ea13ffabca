// Finds the code that reading starts from, without walking all of the AST.

#ifndef BINDCHECK_READ_BINDS_DEFINITIONS_H
#define BINDCHECK_READ_BINDS_DEFINITIONS_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

struct Definitions {
  std::vector<const clang::VarDecl *> Variables;
  std::vector<const clang::FunctionDecl *> Functions;
  /// Those with a default initializer.
  std::vector<const clang::FieldDecl *> Fields;
};

/// The definitions in own code outside system headers, templates' instances
/// included, and the variables of class \p WantedClass in any file. Nothing
/// comes from a precompiled header: that was read when it was built.
Definitions findDefinitions(ReadContext &Ctx,
                            const clang::Decl *WantedClass = nullptr);

} // namespace bindcheck

#endif
