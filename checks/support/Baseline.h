// A file of findings that a team has accepted for now, so that only new ones
// are reported. docs/baseline.md describes its format, which is a promise:
// every later release reads what an earlier one wrote.

#ifndef BINDCHECK_SUPPORT_BASELINE_H
#define BINDCHECK_SUPPORT_BASELINE_H

#include "support/Suppression.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <set>

namespace bindcheck {

struct BaselineEntry {
  /// Relative to the project, with forward slashes.
  std::string Path;
  std::string Check;
  std::string Subject;

  bool operator<(const BaselineEntry &Other) const {
    return std::tie(Path, Check, Subject) <
           std::tie(Other.Path, Other.Check, Other.Subject);
  }
};

using BaselineEntries = std::set<BaselineEntry>;

/// What becomes of a line that is no entry, such as a merge conflict's marker.
enum class OnDamage : uint8_t { Refuse, SkipLine };

/// \p Name is for the error, which says what is wrong and what to do.
llvm::Expected<BaselineEntries>
parseBaseline(llvm::StringRef Text, llvm::StringRef Name,
              OnDamage Policy = OnDamage::Refuse);
std::string formatBaseline(const BaselineEntries &Entries);

/// Whether \p Text starts as a baseline of this version does. What follows may
/// be damaged, as by a merge.
bool hasBaselineHeader(llvm::StringRef Text);

class Baseline {
public:
  /// \p Files must outlive the result.
  static llvm::Expected<Baseline> load(llvm::vfs::FileSystem &Files,
                                       llvm::StringRef Path,
                                       OnDamage Policy = OnDamage::Refuse);

  /// Says that no entry's path starts at a folder inside \p Directory.
  void setProject(llvm::StringRef Directory);

  llvm::StringRef directory() const { return Directory; }
  const BaselineEntries &entries() const { return Entries; }

  struct Matches {
    /// The findings that the baseline accepts, with all their uses.
    llvm::DenseSet<const Finding *> Accepted;
    /// The entries that stand for some use of a finding.
    llvm::DenseSet<const BaselineEntry *> Occurring;
  };
  Matches match(llvm::ArrayRef<const Finding *> Findings) const;
  /// Whether \p Entry's path means the file at \p RealPath.
  bool isAbout(const BaselineEntry &Entry, llvm::StringRef RealPath) const;

  /// The last step of suppression: moves the findings that it accepts from
  /// \p Findings to \p Hidden.
  void hide(std::vector<Finding> &Findings,
            std::vector<HiddenFinding> &Hidden) const;

  Baseline(Baseline &&) = default;
  Baseline &operator=(Baseline &&) = default;

private:
  Baseline() = default;

  const BaselineEntry *find(Position At, CheckId Check,
                            llvm::StringRef Subject) const;
  const BaselineEntry *
  findVaguer(Position At, const Occurrence &Use,
             const llvm::DenseSet<const BaselineEntry *> &Taken) const;

  llvm::vfs::FileSystem *Files = nullptr;
  /// The folder of the file, with forward slashes.
  std::string Directory;
  std::string Project;
  BaselineEntries Entries;
  /// By the file's name in lower case, the check and the subject.
  std::multimap<std::tuple<std::string, llvm::StringRef, llvm::StringRef>,
                const BaselineEntry *>
      Index;
  /// By the file's name in lower case.
  std::multimap<std::string, const BaselineEntry *> EntriesWithGaps;
};

} // namespace bindcheck

#endif
