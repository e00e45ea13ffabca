// Finds the names in a file's text, whether or not that text is compiled.

#ifndef BINDCHECK_READ_CLANG_MENTIONS_H
#define BINDCHECK_READ_CLANG_MENTIONS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace clang {
class LangOptions;
} // namespace clang

namespace bindcheck {

struct NameOrBrace {
  llvm::StringRef Text;
  unsigned Offset;
  /// The offset of the directive that starts the innermost arm of an `#if`
  /// around it.
  std::optional<unsigned> Arm;
};

/// Leaves out comments, strings, and the word after `#define`, `#ifdef` or the
/// like, which is no use of the macro. A NUL has to follow \p Text.
void forEachNameOrBrace(llvm::StringRef Text, const clang::LangOptions &Lang,
                        llvm::function_ref<void(const NameOrBrace &)> Visit);

} // namespace bindcheck

#endif
