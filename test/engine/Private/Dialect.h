// Rewrites the fork's dialect into stock AngelScript.
#pragma once

#include "StockAngelScript.h"

#include <optional>
#include <string>
#include <string_view>

namespace StandIn
{
/** Gives nothing for a declaration with a bare "float", which the fork refuses. */
std::optional<std::string> TranslateDeclaration(const asIScriptEngine& Engine, std::string_view Declaration);

/** Handles float widths, n"Name", UFUNCTION() and "class X : UObject". Keeps line numbers. */
std::string TranslateScript(const asIScriptEngine& Engine, std::string_view Script);
} // namespace StandIn
