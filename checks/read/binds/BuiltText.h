// Strings that the code builds from parts, of which some may be known:
//
//   FString::Printf(TEXT("void Set%s(%s Value)"), *Name, TEXT("bool"))
//
// is `void Set…(bool Value)`.

#ifndef BINDCHECK_READ_BINDS_BUILTTEXT_H
#define BINDCHECK_READ_BINDS_BUILTTEXT_H

#include "read/binds/Tokens.h"
#include "read/clang/ReadContext.h"

namespace bindcheck {

inline bool isText(interpret::Value Text) {
  return Text.literal() || Text.as<BuiltText>();
}

/// With no \p Format, the parts are joined, and a number is written in digits.
interpret::Value buildText(interpret::Store &Memory, interpret::Value Format,
                           llvm::ArrayRef<interpret::Value> Parts);

/// Nothing unless the string is known in full.
std::optional<std::string> spellText(interpret::Value Text);

/// The string, with a script::Gap for each part that is not known, or was born
/// before \p TrustedSince.
Literal readText(ReadContext &Ctx, interpret::Value Text,
                 uint32_t TrustedSince);

} // namespace bindcheck

#endif
