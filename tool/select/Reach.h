// What each of a project's units can reach through its includes.

#ifndef BINDCHECK_TOOL_SELECT_REACH_H
#define BINDCHECK_TOOL_SELECT_REACH_H

#include "tool/project/BinderSearch.h"
#include "tool/project/Project.h"
#include "tool/select/IncludeGraph.h"

namespace bindcheck::tool {

class Reach {
public:
  /// \p ProgramId stands for this build of bindcheck.
  Reach(const Project &Sources, FolderTree &Tree, Toolchains &Compilers,
        const Cache &Store, uint64_t ProgramId);

  /// The signs that are of interest in each of \p Units.
  llvm::DenseMap<const Unit *, Signs>
  signsOf(llvm::ArrayRef<const Unit *> Units);

  /// The files that \p Paths can reach with the command of \p Source.
  std::vector<llvm::StringRef> filesOf(const Unit &Source,
                                       llvm::ArrayRef<std::string> Paths) {
    return Graph.findFiles({Source.Command, Paths, {}, std::nullopt});
  }

  /// Goes by the file's own text, without what it includes.
  bool hasBindWord(llvm::StringRef Path);

  FileDigests<Outline> &outlines() { return Outlines; }
  llvm::DenseSet<uint32_t> testedMacros() const { return Graph.testedMacros(); }
  /// The real paths of the named paths that signsOf has met in an #include.
  const llvm::StringSet<> &includedPaths() const { return IncludedPaths; }

private:
  bool noteIfNamed(llvm::StringRef RealPath);
  bool lacksBinder(const Unit &Source);

  const std::vector<std::string> MacroStems;
  const llvm::StringSet<> Words = bindWordsFor(MacroStems);
  FileDigests<Outline> Outlines;
  BinderSearch Binder;
  /// In a fork where no unit finds the binder's header by its usual name,
  /// nothing is ruled out.
  bool IsBinderKnown = false;
  /// The named paths that no unit compiles.
  llvm::StringSet<> UnmatchedPaths;
  llvm::StringSet<> IncludedPaths;
  IncludeGraph Graph;
};

} // namespace bindcheck::tool

#endif
