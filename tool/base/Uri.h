// Paths as `file:` URIs.

#ifndef BINDCHECK_TOOL_BASE_URI_H
#define BINDCHECK_TOOL_BASE_URI_H

#include "llvm/Support/Path.h"
#include <optional>

namespace bindcheck::tool {

/// With percent signs for all but letters, digits and `/-._~`.
std::string encodePath(llvm::StringRef Path);

/// \p Path is absolute.
std::string fileUri(llvm::StringRef Path);

/// Nothing for another scheme, or for a path that is not absolute.
std::optional<std::string>
pathOfUri(llvm::StringRef Uri,
          llvm::sys::path::Style System = llvm::sys::path::Style::native);

} // namespace bindcheck::tool

#endif
