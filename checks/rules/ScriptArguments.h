// Compares a BIND's trailing script types with its C++ types.

#ifndef BINDCHECK_RULES_SCRIPTARGUMENTS_H
#define BINDCHECK_RULES_SCRIPTARGUMENTS_H

#include "rules/TypeRules.h"

namespace bindcheck {

/// A script type that does not parse, or does not fit its parameter.
struct ArgumentFault {
  const WrapperBind *Macro = nullptr;
  size_t Index = 0;
  /// Nothing when the type does not parse.
  std::optional<Misfit> Mismatch;
  /// The text that the argument should have, if that is settled.
  std::optional<std::string> Correction;

  const ScriptArgument &script() const { return Macro->ScriptTypes[Index]; }
  const Parameter &parameter() const { return Macro->Parameters[Index]; }
};

/// Script types that all fit once they are moved.
struct Reordering {
  const WrapperBind *Macro = nullptr;
  /// For each parameter, the index of the script type that belongs to it.
  std::vector<size_t> Sources;
};

struct ArgumentFaults {
  std::vector<ArgumentFault> Singles;
  std::vector<Reordering> Reorderings;
};

ArgumentFaults findArgumentFaults(const Facts &Model, const TypeCatalog &Types);

} // namespace bindcheck

#endif
