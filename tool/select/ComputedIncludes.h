// The names that an #include through a macro can come to:
//
//   #include COMPILED_PLATFORM_HEADER(PlatformMath.h)
//
// Every macro on the way is tried with each definition that any file or command
// gives it, and undefined. The compiler's own choice is then among the results.

#ifndef BINDCHECK_TOOL_SELECT_COMPUTEDINCLUDES_H
#define BINDCHECK_TOOL_SELECT_COMPUTEDINCLUDES_H

#include "tool/select/MacroExpander.h"
#include "tool/select/Outline.h"
#include "llvm/ADT/DenseSet.h"
#include <deque>
#include <map>

namespace bindcheck::tool {

class ComputedIncludes {
public:
  /// \p ReadText is called only if one of the file's definitions is needed.
  /// \p File must outlive this object.
  void addFile(const Outline &File, std::function<std::string()> ReadText);

  /// Each name has its quotes or angle brackets. There is no list if there are
  /// too many ways to try, or if a name holds one of the compiler's own macros.
  using Names = std::optional<std::vector<std::string>>;
  const Names &namesOf(llvm::StringRef Text);

  /// Whether a file that was added since has changed what namesOf gave. If so,
  /// this starts afresh.
  bool revise();

private:
  struct Source {
    const Outline *File;
    std::function<std::string()> ReadText;
  };
  struct Macro {
    std::deque<MacroDefinition> Definitions;
    llvm::SmallDenseSet<uint32_t, 2> TextHashes;
  };

  const Macro &macroNamed(llvm::StringRef Name);
  void readDefinition(const Source &Holder, Outline::Definition Wanted);
  Names expandInEveryWay(RawTokens Tokens);

  std::vector<Source> Sources;
  /// The hashes of all names that are defined somewhere.
  llvm::DenseSet<uint32_t> DefinedNames;
  /// By their names' hashes, the words that an expansion has met.
  std::map<uint32_t, Macro> Macros;
  llvm::DenseSet<uint32_t> WordsMet;
  llvm::StringMap<Names> Results;
  bool IsOutdated = false;
  llvm::BumpPtrAllocator Storage;
  llvm::StringSaver Saver{Storage};
};

} // namespace bindcheck::tool

#endif
