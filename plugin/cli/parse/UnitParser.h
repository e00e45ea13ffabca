// Gets a unit's facts by the quickest way that gives them all: from the cache,
// with a precompiled header, or without most function bodies.

#ifndef BINDCHECK_PLUGIN_CLI_UNITPARSER_H
#define BINDCHECK_PLUGIN_CLI_UNITPARSER_H

#include "Cache.h"
#include "scan/Selection.h"

namespace bindcheck::cli {

struct ParsedUnit {
  size_t Index = 0;
  /// Without its Inputs.
  ParseResult Result;
  bool IsFromCache = false;
  bool UsedPch = false;
  bool SkippedBodies = false;
};

class UnitParser {
public:
  UnitParser(const Arguments &Args, llvm::StringRef Executable,
             llvm::ArrayRef<Unit> Units, const IncludeGraph &Graph,
             Toolchains &Compilers, DirectoryListings &Listings);

  /// Parses what \p Chosen asks for. The result is in the order of the units.
  std::vector<ParsedUnit> run(Selection &Chosen);

private:
  ParsedUnit parse(size_t Index, const Selection &Chosen);
  std::vector<std::string> commandLine(const Unit &Compiled, bool UsesPch);

  const Arguments &Args;
  llvm::StringRef Executable;
  llvm::ArrayRef<Unit> Units;
  const IncludeGraph &Graph;
  Toolchains &Compilers;
  Cache Stored;
};

} // namespace bindcheck::cli

#endif
