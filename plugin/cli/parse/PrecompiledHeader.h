// A command's precompiled header, and the header to read in its place.

#ifndef BINDCHECK_PLUGIN_CLI_PRECOMPILEDHEADER_H
#define BINDCHECK_PLUGIN_CLI_PRECOMPILEDHEADER_H

#include "Flags.h"

namespace bindcheck::cli {

struct PrecompiledHeader {
  /// Empty unless there is such a file. It may be another compiler's.
  std::string Path;
  /// What to include without it, where no other flag or #include does that.
  std::string Header;
  /// The forced include that it takes the place of, if any.
  llvm::StringRef Replaces;
  /// It is needed, since nothing tells which header it was made from.
  bool IsHeaderLost = false;
};

PrecompiledHeader findPrecompiledHeader(const Flags &Command);

} // namespace bindcheck::cli

#endif
