// The sources, headers, folders and lists that a run is asked to check.

#ifndef BINDCHECK_TOOL_PROJECT_NAMEDPATHS_H
#define BINDCHECK_TOOL_PROJECT_NAMEDPATHS_H

#include "tool/base/FolderTree.h"
#include "tool/project/Request.h"
#include "llvm/Support/Error.h"

namespace bindcheck::tool {

struct NamedPath {
  enum Kind : uint8_t {
    Source,
    Header,
    Folder,
    NotCpp,
    Deleted,
    /// Perforce has it open, so it exists, but the workspace gives it a path
    /// that cannot be told from the depot's.
    NotMapped,
  };

  /// As the user wrote it.
  std::string Spelling;
  std::string RealPath;
  Kind PathKind = Source;
  /// It was in an @FILE, which a tool has probably written.
  bool IsListed = false;
  /// Some unit compiles it or lies in it.
  bool IsMatched = false;
};

/// Reads the request's paths, and the lists among them.
llvm::Expected<std::vector<NamedPath>> readNamedPaths(const Request &Run,
                                                      FolderTree &Tree);

} // namespace bindcheck::tool

#endif
