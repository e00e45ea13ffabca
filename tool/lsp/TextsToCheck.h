// The editor's texts as they would be saved. An editor drops a byte order mark,
// and may even out the line ends. That must not outdate the cache.

#ifndef BINDCHECK_TOOL_LSP_TEXTSTOCHECK_H
#define BINDCHECK_TOOL_LSP_TEXTSTOCHECK_H

#include "tool/base/Disk.h"

namespace bindcheck::tool::lsp {

struct TextsToCheck {
  /// Even a saved file is held, since another program may write to it.
  std::vector<EditedText> All;
  std::vector<std::string> UnsavedPaths;
};

/// Leaves out the files that do not exist.
TextsToCheck compareWithDisk(const Disk &Files,
                             llvm::ArrayRef<EditedText> Open);

} // namespace bindcheck::tool::lsp

#endif
