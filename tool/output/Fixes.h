// Works out the edits that the findings' fixes come to, and makes them.

#ifndef BINDCHECK_TOOL_OUTPUT_FIXES_H
#define BINDCHECK_TOOL_OUTPUT_FIXES_H

#include "tool/analysis/Outcome.h"
#include "clang/Tooling/Core/Replacement.h"

namespace bindcheck::tool {

struct EditedFile {
  /// What was parsed.
  llvm::StringRef Text;
  clang::tooling::Replacements Edits;

  std::string fixedText() const {
    return llvm::cantFail(clang::tooling::applyAllReplacements(Text, Edits));
  }
};

/// The findings whose fixes were left out of a plan, by the reason.
struct LeftFixCounts {
  /// They overlap one that was taken.
  size_t Overlapping = 0;
  /// Files that the run did not see may use the same string for other types.
  size_t Shared = 0;
  size_t OutsideRoot = 0;
  /// They did not stand when they were tried.
  size_t Disproved = 0;
};

/// Edits that do not get in one another's way, each on the very text that was
/// parsed.
struct FixPlan {
  /// By their real paths.
  std::map<llvm::StringRef, EditedFile> Files;
  /// The findings whose edits are all in Files.
  std::vector<const Finding *> Findings;
  LeftFixCounts Left;
};

/// A file that has changed since its parse is left out, and becomes a problem.
/// Only the files below one of \p Roots are edited.
FixPlan planFixes(Outcome &Checked, llvm::ArrayRef<std::string> Roots);

/// For some of the findings of such a plan.
FixPlan combineFixes(llvm::ArrayRef<const Finding *> Findings,
                     Outcome &Checked);

/// \p Change with the line ends that \p Text has at that place.
clang::tooling::Replacement toReplacement(const Edit &Change,
                                          llvm::StringRef Text);

struct FixCounts {
  size_t Findings = 0;
  size_t Files = 0;
};

/// A file that cannot be edited is left alone, and becomes a problem.
FixCounts applyFixes(const FixPlan &Fixes, Outcome &Checked);

} // namespace bindcheck::tool

#endif
