// Edits to the text of a declaration.

#ifndef BINDCHECK_RULES_TEXTEDIT_H
#define BINDCHECK_RULES_TEXTEDIT_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace bindcheck {

struct TextEdit {
  /// Bytes of the declaration; empty to insert.
  llvm::StringRef Replaced;
  std::string Replacement;
};

/// Of edits that overlap, only the first in the text is made.
std::string applyEdits(llvm::StringRef Text, std::vector<TextEdit> Edits);

} // namespace bindcheck

#endif
