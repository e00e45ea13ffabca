// Decides which function bodies Clang may leave out: those that the reader is
// never given (see OwnCode.h), as long as that keeps none of the project's
// templates from being instantiated.

#ifndef BINDCHECK_TOOL_PARSE_BODYSKIPPER_H
#define BINDCHECK_TOOL_PARSE_BODYSKIPPER_H

#include "read/clang/OwnCode.h"

namespace bindcheck::tool {

class BodySkipper {
public:
  explicit BodySkipper(const clang::SourceManager &SM) : Own(SM) {}

  /// For a function whose body the parser has come to.
  bool shouldSkip(const clang::FunctionDecl &Function);

  /// For one whose body Clang is about to instantiate.
  bool shouldSkipInstance(const clang::FunctionDecl &Instance);

private:
  bool namesOwnCode(llvm::ArrayRef<clang::TemplateArgument> Arguments);
  bool namesOwnCode(const clang::DeclContext &Scope);
  bool namesOwnCode(clang::QualType Type);

  OwnCode Own;
  llvm::DenseMap<const clang::DeclContext *, bool> NamesOwnCodeByScope;
};

} // namespace bindcheck::tool

#endif
