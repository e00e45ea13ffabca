// The wording that messages share.

#ifndef BINDCHECK_BASE_WORDING_H
#define BINDCHECK_BASE_WORDING_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace bindcheck {

/// The user's text in quotes, cut short if long, with control characters and
/// invalid UTF-8 escaped.
std::string quote(const llvm::Twine &Text);

/// The same, with no quotes and at any length.
std::string printable(llvm::StringRef Text);

/// "no parameters", "1 parameter", "2 parameters".
std::string countOf(size_t Count, llvm::StringRef Noun);

/// "; did you mean 'X'?", for the candidate nearest to \p Word.
std::string suggestNearest(llvm::StringRef Word,
                           llvm::ArrayRef<llvm::StringRef> Candidates);

inline llvm::Error makeError(const llvm::Twine &Message) {
  return llvm::createStringError(llvm::inconvertibleErrorCode(), Message);
}

} // namespace bindcheck

#endif
