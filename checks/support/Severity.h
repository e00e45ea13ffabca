// How much harm a fault does. That follows from its effect, not from its check.

#ifndef BINDCHECK_SUPPORT_SEVERITY_H
#define BINDCHECK_SUPPORT_SEVERITY_H

#include "llvm/ADT/Twine.h"
#include <string>

namespace bindcheck {

enum class Severity : uint8_t {
  /// A mistake that does no harm today.
  Low,
  /// A leak, a lost write, a method or operator that scripts cannot use, or
  /// harm only to a script that uses a result which is seldom used.
  Medium,
  /// A crash, corrupt memory, a wrong value, a refused registration, or a
  /// packaged game that does not build or behaves otherwise.
  High,
};

inline constexpr llvm::StringLiteral SeverityNames[] = {"low", "medium",
                                                        "high"};

constexpr llvm::StringLiteral nameOf(Severity Level) {
  return SeverityNames[static_cast<size_t>(Level)];
}

/// What happens when the game runs, and how much harm that is.
struct Effect {
  Effect(Severity Harm, const llvm::Twine &Text)
      : Harm(Harm), Text(Text.str()) {}

  Severity Harm;
  std::string Text;
};

} // namespace bindcheck

#endif
