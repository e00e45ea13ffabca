// How a check makes a finding:
//
//   C.Reports.add(CheckId::Example, Site::token(Call, Name), "what is wrong")
//       .effect(Severity::High, "what happens when the game runs")
//       .note(Call.Target->At, "the other side is here")
//       .replaceInString(Name, "Right");

#ifndef BINDCHECK_SUPPORT_REPORTER_H
#define BINDCHECK_SUPPORT_REPORTER_H

#include "rules/TextEdit.h"
#include "support/Finding.h"
#include "support/Site.h"

namespace bindcheck {

/// A finding that has not been through suppression yet.
class Report {
public:
  Report(const Facts &Model, Site Origin)
      : Origin(std::move(Origin)), Model(&Model) {}

  /// Says what happens when the game runs, in this case. It is the first note,
  /// and ends with the severity.
  Report &effect(Severity Harm, const llvm::Twine &Message);
  Report &effect(const Effect &What) { return effect(What.Harm, What.Text); }
  /// Does nothing where there is no location.
  Report &note(Location At, const llvm::Twine &Message);
  Report &note(Position At, const llvm::Twine &Message);
  /// Adds to the subject, to tell apart the faults that one site can have.
  Report &about(const llvm::Twine &Detail);
  /// Names the earlier of two registrations that clash, which is at \p At.
  Report &duplicates(const Site &First, Position At);
  /// Says that the fault in a macro's argument makes its expansion wrong too.
  /// The findings that follow from it there are then hidden.
  Report &breaksMacro();
  /// Says whether the mistake is in a registration, which has its own report.
  Report &followsFromRegistration(bool IsSo);
  /// Says that the input was too large to check, and may be right.
  Report &pastLimit(bool IsPastLimit);

  // If one edit cannot be made where it was written, the whole fix is dropped.

  Report &replace(const Argument &Old, llvm::StringRef New);
  Report &insert(Location At, llvm::StringRef Text);
  /// \p Old points into the string that the finding is in.
  Report &replaceInString(llvm::StringRef Old, llvm::StringRef New);

  // The rest is for the reporter and for suppression.

  Finding Result;
  Site Origin;
  /// The start of the piece of the string that the finding is in.
  Position PieceAt;
  /// The checks that NOLINT comments name in the macros around the site.
  llvm::StringRef NoLint;
  /// For a fault in the body of a BIND macro, a use of the macro.
  Location ExpandedAt = Location::None;
  /// In the expansion of a BIND, a wrong argument may be the real cause.
  bool DependsOnArguments = true;
  bool BreaksMacro = false;
  bool FollowsFromRegistration = false;
  /// The fix, as edits to Origin.Text.
  std::vector<TextEdit> StringEdits;
  bool IsFixBroken = false;

private:
  Report &edit(Position At, size_t Length, llvm::StringRef New);

  const Facts *Model;
};

class Reporter {
public:
  explicit Reporter(const Facts &Model) : Model(Model) {}

  Report &add(CheckId Check, Site Origin, const llvm::Twine &Message);

  /// Where \p Token, which points into \p Text, was written.
  Position find(const Literal &Text, llvm::StringRef Token) const;

  std::deque<Report> take() { return std::move(Reports); }

private:
  void placeInString(Report &Draft) const;

  const Facts &Model;
  std::deque<Report> Reports;
};

} // namespace bindcheck

#endif
