// The header behind a command's precompiled header, and the flags that it was
// compiled with. The precompiled file itself is never used: it may be another
// compiler's, or out of date.

#ifndef BINDCHECK_TOOL_PROJECT_PRECOMPILEDHEADER_H
#define BINDCHECK_TOOL_PROJECT_PRECOMPILEDHEADER_H

#include "tool/project/Unit.h"

namespace bindcheck::tool {

struct PrecompiledHeader {
  /// A real path; empty if nothing tells what the header is.
  std::string Header;
  /// The command that compiled it, or failing that the command that uses it.
  const Flags *Command = nullptr;
  /// Pairs as in Flags, the last of which includes Header.
  std::vector<std::string> ForcedIncludes;
  /// What its user still has to include after it.
  std::vector<llvm::StringRef> LaterIncludes;
};

class PrecompiledHeaders {
public:
  PrecompiledHeaders(FolderTree &Tree, UnitReader &Commands)
      : Tree(Tree), Commands(Commands) {}

  /// Takes note of a unit whose command writes a precompiled header.
  void addWriter(const Unit &Writer);

  /// Null if the command uses none. All writers must have been added.
  const PrecompiledHeader *usedBy(const Flags &Command);

private:
  struct Writer {
    const Flags *Command = nullptr;
    std::string Header;
  };

  std::optional<PrecompiledHeader> find(const Flags &Command);
  const Writer *findWriter(llvm::StringRef Key, const Flags &User);
  std::string headerOf(const Unit &Writer);
  std::string pathOf(const Flags &Command, llvm::StringRef Name);

  FolderTree &Tree;
  UnitReader &Commands;
  /// By the real paths of the precompiled file and of its header. There is an
  /// entry with no command where a writer has been looked for in vain.
  llvm::StringMap<Writer> Writers;
  std::map<const Flags *, std::optional<PrecompiledHeader>> ByUser;
};

} // namespace bindcheck::tool

#endif
