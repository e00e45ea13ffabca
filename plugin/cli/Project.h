// The files that a run is asked to check, each with its flags and options.

#ifndef BINDCHECK_PLUGIN_CLI_PROJECT_H
#define BINDCHECK_PLUGIN_CLI_PROJECT_H

#include "Configuration.h"
#include "Flags.h"
#include "Problem.h"

namespace bindcheck::cli {

/// A source with one set of flags.
struct Unit {
  /// Absolute.
  std::string Path;
  /// As the compiler is to be given it; empty when that is Path.
  std::string Spelling;
  const Flags *Command = nullptr;
  const Options *Opts = nullptr;
};

class Project {
public:
  explicit Project(const Arguments &Args) : Config(Args), Args(Args) {}

  /// Fails only for a mistake in the options. Anything else is a problem.
  llvm::Error load();

  /// Sorted by path; those with one path stay in the database's order.
  std::vector<Unit> Units;
  std::vector<Problem> Problems;
  /// Entries whose command could not be read.
  size_t Unreadable = 0;
  size_t Repeats = 0;
  size_t OtherLanguages = 0;
  Configuration Config;

private:
  void loadDatabase();
  void loadFiles();
  void add(llvm::MutableArrayRef<DatabaseEntry> Entries);
  void dropRepeats();
  llvm::Error configure();

  const Arguments &Args;
  CommandExpander Expander;
  FlagsTable Table;
};

} // namespace bindcheck::cli

#endif
