// What a finding is on. That decides its position and its subject.

#ifndef BINDCHECK_SUPPORT_SITE_H
#define BINDCHECK_SUPPORT_SITE_H

#include "model/Facts.h"
#include "llvm/ADT/Twine.h"

namespace bindcheck {

struct Site {
  /// An argument of a wrapper or BIND macro.
  static Site argument(const Invocation &Macro, const Argument &At);
  /// \p Token, which points into the declaration string of \p Call.
  static Site token(const Bind &Call, llvm::StringRef Token);
  /// A place in \p Call that is outside its string.
  static Site call(const Bind &Call, Location At);
  /// The string that names \p Class. Give \p Call if that is what fails.
  static Site className(const BoundClass &Class, const Bind *Call = nullptr);
  /// The name in a call that registers a type, even if that is computed.
  static Site registration(const Registration &Entry);
  /// The declared name of \p Call, or the call if its string is computed.
  static Site name(const Bind &Call);
  /// Anything else. \p Subject starts the finding's subject.
  static Site other(Location At, const llvm::Twine &Subject);

  /// The same place, with \p Detail added to its subject.
  Site about(const llvm::Twine &Detail) const;

  std::string Subject;
  /// Either this, or Text and Token.
  Location At = Location::None;
  /// As Finding::Length, for At.
  uint32_t Length = 0;
  Literal Text;
  llvm::StringRef Token;
  const Invocation *Macro = nullptr;
  const Bind *Call = nullptr;
};

/// Script text with no comments, spaced in one way however it was written.
std::string normalize(llvm::StringRef ScriptText);

} // namespace bindcheck

#endif
