// Tells when two units read a header alike, so that parsing one of them is
// enough to check it.

#ifndef BINDCHECK_PLUGIN_CLI_HEADERCONTEXTS_H
#define BINDCHECK_PLUGIN_CLI_HEADERCONTEXTS_H

#include "IncludeGraph.h"
#include "llvm/ADT/TinyPtrVector.h"

namespace bindcheck::cli {

/// Threads may share it.
class HeaderContexts {
public:
  HeaderContexts(llvm::ArrayRef<Unit> Units, const IncludeGraph &Graph);

  /// Equal for the units in which the header at \p Place of their \p Walk
  /// includes the same files, under the same options, and with the same
  /// definitions of the macros and aliases that any of those files names.
  uint64_t identify(size_t UnitIndex, llvm::ArrayRef<IncludeGraph::Step> Walk,
                    size_t Place);

private:
  /// A header with all that it includes.
  struct Closure {
    uint64_t Id = 0;
    llvm::DenseSet<uint32_t> Mentions;
    /// The other headers that define any of those.
    llvm::DenseSet<const ScannedFile *> Definers;
    /// It has the delegates and the parameter types of the header's wrappers.
    bool IsSelfContained = true;
  };

  const Closure &closure(size_t UnitIndex, const ScannedFile &Header);
  llvm::ArrayRef<uint32_t> mentions(const ScannedFile &File, Meanings Unused);

  llvm::ArrayRef<Unit> Units;
  const IncludeGraph &Graph;
  using Definers = llvm::TinyPtrVector<const ScannedFile *>;
  llvm::DenseMap<uint32_t, Definers> MacroDefiners;
  llvm::DenseMap<uint32_t, Definers> AliasDefiners;
  /// Wrapped delegates, their twins, and the words of their types.
  llvm::DenseSet<uint32_t> Needed;
  Memo<std::vector<uint32_t>> MentionsByFile;
  Memo<const Closure *> BySearchPath;
  Memo<Closure> ByContent;
};

} // namespace bindcheck::cli

#endif
