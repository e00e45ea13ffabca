// Which files are reported in.

#ifndef BINDCHECK_SUPPORT_PATHFILTER_H
#define BINDCHECK_SUPPORT_PATHFILTER_H

#include "model/Source.h"
#include "support/Options.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace bindcheck {

/// Admits all but system headers and what the `exclude` option matches.
class PathFilter {
public:
  explicit PathFilter(const Options &Opts) : Opts(Opts) {}

  bool admits(Position At) {
    if (!At || At.File->IsSystem)
      return false;
    auto [Verdict, IsNew] = Verdicts.try_emplace(At.File, true);
    if (IsNew && !Opts.Exclude.empty()) {
      const bool IsWindows =
          llvm::sys::path::is_style_windows(llvm::sys::path::Style::native);
      const llvm::Regex Excluded(Opts.Exclude, IsWindows
                                                   ? llvm::Regex::IgnoreCase
                                                   : llvm::Regex::NoFlags);
      for (const std::string &Path : {At.File->Path, At.File->Spelling})
        Verdict->second &=
            !Excluded.match(llvm::sys::path::convert_to_slash(Path));
    }
    return Verdict->second;
  }

private:
  const Options &Opts;
  llvm::DenseMap<const SourceFile *, bool> Verdicts;
};

/// Whether the option `exclude` matches \p Path.
inline bool isExcludedPath(llvm::StringRef Path, const Options &Opts) {
  const SourceFile File{Path.str(), Path.str()};
  return !PathFilter(Opts).admits({&File, 0});
}

} // namespace bindcheck

#endif
