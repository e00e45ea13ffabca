// Expands macros in a few tokens, as the preprocessor would.
//
// Clang's preprocessor cannot serve here, since it cannot be asked to try one
// definition of a macro after another.

#ifndef BINDCHECK_TOOL_SELECT_MACROEXPANDER_H
#define BINDCHECK_TOOL_SELECT_MACROEXPANDER_H

#include "tool/select/RawTokens.h"
#include <optional>

namespace bindcheck::tool {

struct MacroDefinition {
  /// \p Tokens are what follows `#define`. Their text must outlive the result.
  static MacroDefinition parse(RawTokens Tokens);

  bool IsFunction = false;
  bool IsVariadic = false;
  std::vector<llvm::StringRef> Parameters;
  std::vector<RawToken> Body;
};

/// Null for a name that is no macro.
using MacroLookup =
    llvm::function_ref<const MacroDefinition *(llvm::StringRef Name)>;

/// Gives nothing if the expansion is very long, or uses `__VA_OPT__`.
std::optional<std::vector<RawToken>>
expandMacros(RawTokens Tokens, MacroLookup Find, llvm::StringSaver &Saver);

} // namespace bindcheck::tool

#endif
