// The options for each file: the defaults, then .clang-tidy, then the command
// line.

#ifndef BINDCHECK_TOOL_PROJECT_CONFIGURATION_H
#define BINDCHECK_TOOL_PROJECT_CONFIGURATION_H

#include "support/Options.h"
#include "tool/base/FolderTree.h"
#include "tool/project/Request.h"
#include "tool/project/TidyFile.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace bindcheck::tool {

class Configuration {
public:
  Configuration(const Request &Run, FolderTree &Tree) : Run(Run), Tree(Tree) {}

  /// Reads the .clang-tidy files above \p Sources, and settles what holds for
  /// the files that have none which speaks of us.
  llvm::Error load(llvm::ArrayRef<llvm::StringRef> Sources);

  /// Files that share their options get the same object.
  llvm::Expected<const Options *> forFile(llvm::StringRef Path);

  /// Whether the options of the file at \p Path exclude it. False for no path.
  bool excludes(llvm::StringRef Path);

  const Options &forProject() const { return *Project->SharedOpts; }

  /// The absolute path that the project's .clang-tidy gives, or none.
  llvm::StringRef baselineFile() const { return Project->BaselineFile; }

  /// Writes the options for the file or folder at \p Path, or with none for the
  /// project, and where each came from.
  llvm::Error dump(llvm::StringRef Path, llvm::raw_ostream &OS);

private:
  struct Settings {
    Options Opts;
    /// The first options that were equal to those.
    const Options *SharedOpts = nullptr;
    std::string BaselineFile;
    /// For each key that was set, where.
    llvm::StringMap<std::vector<std::string>> Origins;
  };
  /// A .clang-tidy with those that it inherits.
  struct Chain {
    std::vector<TidyFile> Files;
    /// Null unless one of them speaks of us.
    const Settings *Own = nullptr;
  };

  llvm::Expected<const Chain *> chainAbove(llvm::StringRef Directory);
  llvm::Expected<const Chain *> readChain(llvm::StringRef Path);
  llvm::Expected<const Settings *> settingsIn(llvm::StringRef Directory);
  static llvm::Error applyChecks(llvm::ArrayRef<TidyFile> Files,
                                 Settings &Result);
  static llvm::Error applyOptions(llvm::ArrayRef<TidyFile> Files,
                                  Settings &Result);
  llvm::Expected<const Settings *> combine(llvm::ArrayRef<TidyFile> Files,
                                           bool WithChecks);

  const Request &Run;
  FolderTree &Tree;
  const Settings *Project = nullptr;
  llvm::StringMap<const Chain *> ByDirectory;
  std::deque<Chain> Chains{1};
  /// One object for each distinct set of settings.
  std::map<std::map<llvm::StringRef, std::string>, const Options *> OptionSets;
  std::deque<Settings> AllSettings;
};

} // namespace bindcheck::tool

#endif
