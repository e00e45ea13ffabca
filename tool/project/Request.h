// What one run is asked to do. The command line is one way to fill it in.

#ifndef BINDCHECK_TOOL_PROJECT_REQUEST_H
#define BINDCHECK_TOOL_PROJECT_REQUEST_H

#include "llvm/Support/Path.h"
#include <optional>
#include <string>
#include <vector>

namespace bindcheck::tool {

enum class Format : uint8_t { Text, Msvc, Sarif, GitHub, JUnit, Json };

/// Which of an Unreal project's builds to read. What is empty is left open.
struct BuildChoice {
  std::string Engine;
  std::string Target;
  std::string Platform;
  std::string Configuration;
};

struct Request {
  /// The command line that all of this follows from. Empty if there is none, or
  /// if it takes options from a file.
  std::vector<std::string> Arguments;
  /// The paths below that are not absolute start here.
  std::string CurrentDirectory;

  // Where the commands come from. One of these three is set, except that a
  // server may have to look for them.
  /// The absolute path of a .uproject.
  std::string UnrealProject;
  /// The absolute path of a compile_commands.json.
  std::string Database;
  /// What follows `--`.
  std::optional<std::vector<std::string>> CompilerFlags;

  BuildChoice Build;
  /// Sources, headers, folders and @lists. With none, the whole project is
  /// checked.
  std::vector<std::string> Paths;
  /// What `@-` among those stands for.
  std::string StandardInput;
  std::vector<std::string> ExtraFlags;
  /// The real paths of sources that are being edited. Each is parsed apart from
  /// its unity file, so that it can be parsed again quickly.
  std::vector<std::string> OpenSources;

  /// Keys and values for Options::set.
  std::vector<std::pair<std::string, std::string>> Settings;
  std::string ConfigFile;

  /// Absolute; empty when there is to be no cache.
  std::string CacheDirectory;
  bool ForbidsCache = false;
  uint64_t MaxCacheBytes = uint64_t(4) << 30;
  unsigned Jobs = 1;
  /// For one file. Zero is no limit.
  unsigned TimeoutSeconds = 600;
  /// Every file is parsed, with every function body.
  bool ParsesAll = false;

  /// Absolute, or empty.
  std::string BaselineFile;
  std::string NewBaselineFile;

  /// With none, it is that of the project's compiler.
  std::optional<Format> OutputFormat;
  std::string OutputFile = "-";
  std::string ProjectRoot;
  bool AppliesFixes = false;
  std::string ExportedFixes;
  /// In place of the findings, the files that their fixes edit are written.
  bool ListsFilesToFix = false;
  /// In place of the findings, what is registered is written.
  bool ListsBinds = false;
  bool IsVerbose = false;

  // These take the place of a check.
  bool IsServer = false;
  bool ListsChecks = false;
  bool DumpsConfig = false;
  std::string CheckToExplain;

  bool wantsFixes() const {
    return AppliesFixes || ListsFilesToFix || !ExportedFixes.empty();
  }
  bool isQuestion() const {
    return ListsChecks || DumpsConfig || !CheckToExplain.empty();
  }

  /// The folder of the .uproject or the database; empty if there is neither.
  llvm::StringRef projectDirectory() const {
    return llvm::sys::path::parent_path(UnrealProject.empty() ? Database
                                                              : UnrealProject);
  }
};

} // namespace bindcheck::tool

#endif
