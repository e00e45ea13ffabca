// clang-tidy's NOLINT comments, for the front ends that are not clang-tidy.

#ifndef BINDCHECK_NOLINT_NOLINTFILTER_H
#define BINDCHECK_NOLINT_NOLINTFILTER_H

#include "support/CheckList.h"
#include "clang/Basic/SourceLocation.h"
#include <memory>

namespace clang {
class SourceManager;
} // namespace clang

namespace bindcheck {

class NoLintFilter {
public:
  explicit NoLintFilter(clang::SourceManager &SM);
  ~NoLintFilter();

  /// Whether a comment silences \p Check at the file location \p Loc.
  bool suppresses(CheckId Check, clang::SourceLocation Loc);

  /// A NOLINTBEGIN or NOLINTEND that has no partner.
  struct Unmatched {
    std::string File;
    unsigned Offset;
    std::string Message;
  };
  /// Those met in the files that suppresses() has looked at.
  std::vector<Unmatched> unmatched() const;

private:
  struct State;
  std::unique_ptr<State> Self;
};

} // namespace bindcheck

#endif
