// Compares a BIND's trailing script types with its C++ types.

#ifndef BINDCHECK_JUDGE_SCRIPTARGUMENTS_H
#define BINDCHECK_JUDGE_SCRIPTARGUMENTS_H

#include "script/TypeRules.h"

namespace bindcheck {

/// All that is wrong with one script type.
struct ArgumentFault {
  const WrapperBind *In = nullptr;
  size_t Index = 0;
  bool IsFloat = false;
  bool IsRefusal = false;
  std::string Message;
  llvm::StringRef Effect;
  /// The text that the argument should have, if that is settled.
  std::optional<std::string> Corrected;
};

/// Script types that all fit once they are moved.
struct Reordering {
  const WrapperBind *In = nullptr;
  /// For each parameter, the index of the script type that belongs to it.
  std::vector<size_t> Sources;
};

struct ArgumentFaults {
  std::vector<ArgumentFault> Singles;
  std::vector<Reordering> Reorderings;
};

ArgumentFaults findArgumentFaults(const Facts &Known,
                                  const script::TypeCatalog &Types);

} // namespace bindcheck

#endif
