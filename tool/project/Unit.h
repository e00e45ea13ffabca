// One compilation: a source file with one set of flags.

#ifndef BINDCHECK_TOOL_PROJECT_UNIT_H
#define BINDCHECK_TOOL_PROJECT_UNIT_H

#include "support/Options.h"
#include "tool/base/FolderTree.h"
#include "tool/project/Flags.h"

namespace bindcheck::tool {

struct PrecompiledHeader;

struct Unit {
  /// Absolute.
  std::string Path;
  /// As the compiler is to be given it; empty when that is Path.
  std::string Spelling;
  const Flags *Command = nullptr;
  /// For a unity file, the real paths of the sources that it includes.
  std::vector<std::string> Members;
  /// Some of the sources that the unity file's own text names are not among
  /// those, so it is read as membersAsText().
  bool HasLostMembers = false;
  /// Null when the command uses no precompiled header.
  const PrecompiledHeader *Pch = nullptr;
  const Options *Opts = nullptr;
  /// Its module's sources lie in the engine that an Unreal project is built
  /// against. Such a unit is of interest only if it holds binds.
  bool IsEngine = false;
  /// The build has not compiled it. It has the command of a neighbour.
  bool IsNewerThanBuild = false;
  /// The user named it, or one of its members.
  bool IsNamed = false;
  /// It is in the run only if it includes a file that the user named.
  bool NeedsNamedInclude = false;
  /// Its real path, if it is one of Request::OpenSources.
  std::string OpenPath;

  /// Its members, or else its own path.
  llvm::ArrayRef<std::string> sources() const {
    return Members.empty() ? llvm::ArrayRef(Path) : llvm::ArrayRef(Members);
  }
  /// The first of those that no tool has generated, or else the first.
  llvm::StringRef firstWrittenSource() const;
  std::string membersAsText() const;
};

/// Reads commands, and owns the flags that they come to.
class UnitReader {
public:
  UnitReader(FolderTree &Tree, llvm::ArrayRef<std::string> ExtraFlags)
      : Tree(Tree), ExtraFlags(ExtraFlags), Expander(Tree.disk()),
        Table(Tree.disk()) {}

  /// Sets \p Result's path even if the command cannot be read. An \p Entry with
  /// no file takes it from the command, and leaves it empty if that has none.
  llvm::Error read(const DatabaseEntry &Entry, Unit &Result);

  /// The file that the last command that was read writes, as it names that.
  llvm::StringRef lastOutput() const { return LastOutput; }

private:
  std::vector<std::string> readMembers(llvm::StringRef UnityFile,
                                       llvm::StringRef Directory);

  FolderTree &Tree;
  llvm::ArrayRef<std::string> ExtraFlags;
  CommandExpander Expander;
  FlagsTable Table;
  std::string LastOutput;
};

} // namespace bindcheck::tool

#endif
