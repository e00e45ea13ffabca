// The executable's command line.

#ifndef BINDCHECK_PLUGIN_CLI_ARGUMENTS_H
#define BINDCHECK_PLUGIN_CLI_ARGUMENTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace bindcheck::cli {

enum class Format : uint8_t { Text, Sarif, GitHub };

struct Arguments {
  std::string CurrentDirectory;
  /// The path of compile_commands.json; empty when there are CompilerFlags.
  std::string Database;
  std::vector<std::string> Files;
  /// What follows `--`.
  std::optional<std::vector<std::string>> CompilerFlags;
  std::vector<std::string> ExtraFlags;
  /// For Options::set.
  std::vector<std::pair<std::string, std::string>> Settings;
  std::string ConfigFile;
  Format OutputFormat = Format::Text;
  std::string Output;
  std::string ProjectRoot;
  /// Empty when there is to be no cache.
  std::string CacheDirectory;
  unsigned Jobs = 1;
  bool All = false;
  bool Fix = false;
  bool ListChecks = false;
  bool Verbose = false;
};

/// Prints and exits for --help and --version.
llvm::Expected<Arguments> parseArguments(llvm::ArrayRef<const char *> Argv);

} // namespace bindcheck::cli

#endif
