// What a run is going to parse, as plain data.

#ifndef BINDCHECK_TOOL_SELECT_PLAN_H
#define BINDCHECK_TOOL_SELECT_PLAN_H

#include "tool/project/PrecompiledHeader.h"
#include "llvm/ADT/DenseSet.h"

namespace bindcheck::tool {

enum class Verdict : uint8_t {
  // Not parsed, and why.
  Unreadable,
  /// It has nothing to do with the paths that the user named.
  NotAskedFor,
  NothingToCheck,
  // Parsed, and why.
  AskedFor,
  MayHoldBinds,
  /// What it includes cannot be told from its text, or is missing.
  InDoubt,
  /// Only its parse can tell whether it includes a file that the user named.
  MayIncludeNamed,
};

constexpr bool isParsed(Verdict Why) { return Why >= Verdict::AskedFor; }

/// The start of several units, which is parsed once for them all.
struct Preamble {
  const Flags *Command = nullptr;
  const Options *Opts = nullptr;
  /// Pairs as in Flags. They come before Text.
  std::vector<std::string> ForcedIncludes;
  /// The #include lines that the units' sources start with. There are none if
  /// it stands for a precompiled header.
  std::string Text;
  /// The folder that Text is taken to be in.
  std::string Directory;
  /// The header that messages name it by.
  std::string Name;
};

struct PlannedParse {
  size_t UnitIndex = 0;
  std::optional<size_t> PreambleIndex;
  /// Sources of a unity file that are to be read as if they were empty.
  std::vector<std::string> LeftOutMembers = {};
};

struct Plan {
  /// One for each of the project's units.
  std::vector<Verdict> Verdicts;
  /// In the order of the units.
  std::vector<PlannedParse> Parses;
  std::vector<Preamble> Preambles;
  /// The hashes of the macros that some #if tests. They are gathered only if a
  /// file is compiled in several ways.
  llvm::DenseSet<uint32_t> TestedMacros;
};

} // namespace bindcheck::tool

#endif
