// Collects findings, and sees to it that one fault gives one.

#ifndef BINDCHECK_REPORTER_H
#define BINDCHECK_REPORTER_H

#include "model/Facts.h"
#include "model/Finding.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Twine.h"

namespace bindcheck {

/// A finding under construction.
class Report {
public:
  /// What happens at run time.
  Report &effect(const llvm::Twine &Message);
  /// Does nothing where there is no location.
  Report &note(Location At, const llvm::Twine &Message);
  Report &note(Position At, const llvm::Twine &Message);
  Report &refusal(bool IsRefusal);

  // If one edit cannot be made where it was written, the whole fix is dropped.

  Report &replace(const Argument &Old, llvm::StringRef New);
  Report &insert(Location At, llvm::StringRef Text);
  /// \p Old are bytes of the literal that the finding is in.
  Report &replaceInString(llvm::StringRef Old, llvm::StringRef New);

private:
  friend class Reporter;
  explicit Report(const Facts &Known) : Known(&Known) {}
  Report &edit(Position At, size_t Length, llvm::StringRef New);

  const Facts *Known;
  Finding Made;
  Literal Text;
  /// Where the piece of the literal starts that the finding is in.
  Position PieceAt;
  /// For a fault in the body of a BIND macro, a use of the macro.
  Location ExpandedAt = Location::None;
  /// The same code can be reached many times, through macros, templates and
  /// helpers. Its faults count once, though their messages may differ.
  bool IsOncePerPlace = false;
  bool IsFixBroken = false;
  bool IsQuiet = false;
};

class Reporter {
public:
  explicit Reporter(const Facts &Known) : Known(Known) {}

  Report &add(CheckId Check, Location At, const llvm::Twine &Message);
  Report &add(CheckId Check, Position At, const llvm::Twine &Message);

  /// For a fault in the arguments of \p In. What follows from it in the macro's
  /// expansion then stays quiet.
  Report &add(CheckId Check, const Invocation &In, const Argument &At,
              const llvm::Twine &Message);

  /// For a fault in a call, at a place outside its string.
  Report &add(CheckId Check, const Bind &In, Location At,
              const llvm::Twine &Message);

  /// For a fault at \p Token, which lies in \p Text: the declaration or the
  /// class name of \p In.
  Report &add(CheckId Check, const Bind &In, const Literal &Text,
              llvm::StringRef Token, const llvm::Twine &Message);

  /// Where \p Token of \p Text was written.
  Position find(const Literal &Text, llvm::StringRef Token) const;

  /// Sorted by position, each once.
  std::vector<Finding> finish();

private:
  bool isFaulty(const WrapperBind &Macro) const;

  const Facts &Known;
  std::deque<Report> Reports;
  llvm::DenseSet<const Invocation *> Faulty;
};

} // namespace bindcheck

#endif
