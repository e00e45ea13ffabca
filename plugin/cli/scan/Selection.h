// Which units have to be parsed, and which function bodies in them.

#ifndef BINDCHECK_PLUGIN_CLI_SELECTION_H
#define BINDCHECK_PLUGIN_CLI_SELECTION_H

#include "IncludeGraph.h"

namespace bindcheck::cli {

enum class Verdict : uint8_t {
  /// Not parsed, and why.
  Unreadable,
  NothingToCheck,
  SeenElsewhere,
  /// Parsed, and why.
  Requested,
  HasBinds,
  Unjudged,
  ForHeader,
};

constexpr bool isParsed(Verdict Why) { return Why >= Verdict::Requested; }

class Selection {
public:
  /// With \p TakesAll, every unit that can be read is parsed.
  Selection(llvm::ArrayRef<Unit> Units, const IncludeGraph &Graph,
            bool TakesAll, unsigned Jobs);

  /// The units to parse next; none when all is seen. The scan ignores #if, so a
  /// unit that was chosen for a header may turn out not to include it, and
  /// others are then tried.
  std::vector<size_t> next();

  /// Takes note of the files that a unit's parse did read. Threads may call it.
  void record(size_t UnitIndex, llvm::ArrayRef<llvm::StringRef> FilesRead);

  Verdict verdict(size_t UnitIndex) const { return Verdicts[UnitIndex]; }

  /// The headers of a unit whose function bodies cannot lead to a bind. Nothing
  /// where a source file has binds in a template: were the body skipped that
  /// instantiates it, no trace of those binds would be left.
  std::optional<std::vector<std::string>> plainHeaders(size_t UnitIndex) const;

  /// Whether what comes before the unit's source can be taken from a
  /// precompiled header, where nothing is checked.
  bool canUsePch(size_t UnitIndex) const;

private:
  /// The units that read a header alike.
  struct Group {
    const ScannedFile *Header;
    bool IsSeen = false;
  };

  Verdict judge(size_t UnitIndex,
                llvm::ArrayRef<IncludeGraph::Step> Walk) const;

  llvm::ArrayRef<Unit> Units;
  const IncludeGraph &Graph;
  std::vector<Verdict> Verdicts;
  std::vector<bool> IsStarted;
  std::vector<Group> Groups;
  std::vector<std::vector<uint32_t>> GroupsByUnit;
  /// How many members a group adds in the next round.
  size_t Stride = 1;
  std::mutex Lock;
};

} // namespace bindcheck::cli

#endif
