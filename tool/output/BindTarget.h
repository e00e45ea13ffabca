// The C++ that a bind is given, in words.

#ifndef BINDCHECK_TOOL_OUTPUT_BINDTARGET_H
#define BINDCHECK_TOOL_OUTPUT_BINDTARGET_H

#include "model/Binds.h"

namespace bindcheck::tool {

enum class Detail : uint8_t {
  /// `double FVector::Dot(const FVector &)`
  Types,
  /// `double FVector::Dot(const FVector &Other) const`
  Declaration,
};

/// With `?` for each part that is not known; nothing if none is.
std::optional<std::string> spellTarget(const Bind &Call, Detail Level);

} // namespace bindcheck::tool

#endif
