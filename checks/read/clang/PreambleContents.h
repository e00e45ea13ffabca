// What a host can tell the reader about a precompiled header of its own making.

#ifndef BINDCHECK_READ_CLANG_PREAMBLECONTENTS_H
#define BINDCHECK_READ_CLANG_PREAMBLECONTENTS_H

#include "llvm/ADT/SetVector.h"
#include <string>

namespace clang {
class Decl;
} // namespace clang

namespace bindcheck {

/// The reader loads as little of a precompiled header as it can, and so cannot
/// find these out by itself.
struct PreambleContents {
  /// One of its functions binds.
  bool HasBinds = false;
  /// The real paths of its files that have errors.
  llvm::ArrayRef<std::string> FilesWithErrors;
  /// The functions and variables that have since been instantiated from its
  /// templates.
  llvm::SetVector<const clang::Decl *> Definitions;
};

} // namespace bindcheck

#endif
