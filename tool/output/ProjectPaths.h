// Paths as reports and baselines give them: from the project's root.

#ifndef BINDCHECK_TOOL_OUTPUT_PROJECTPATHS_H
#define BINDCHECK_TOOL_OUTPUT_PROJECTPATHS_H

#include "tool/analysis/Outcome.h"

namespace bindcheck::tool {

class ProjectPaths {
public:
  explicit ProjectPaths(const Outcome &Checked);

  /// The top of the checkout, which CI systems take paths from.
  const std::string &root() const { return Root; }

  /// From the root, with forward slashes; nothing for a path outside it.
  std::optional<std::string> relative(llvm::StringRef Path) const;
  /// The relative path if there is one, and otherwise \p Path.
  std::string shortened(llvm::StringRef Path) const;

  /// A path that is the same in every checkout and on every system. It starts
  /// at the .uproject if there is one, and with `Engine` for the engine's
  /// files.
  std::string portable(llvm::StringRef Path) const;

  /// The folders of the project, its plugins and its engine. No fix edits a
  /// file outside them.
  std::vector<std::string> editableFolders() const;

private:
  std::string realPath(llvm::StringRef Path) const;

  const Outcome &Checked;
  std::string Root;
};

} // namespace bindcheck::tool

#endif
