// Rewrites the fork's dialect into stock AngelScript.
#pragma once

#include "StockAngelScript.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace StandIn
{
/** Gives nothing for a declaration with a bare "float", which the fork refuses. */
std::optional<std::string> TranslateDeclaration(const Stock::asIScriptEngine& Engine, std::string_view Declaration);

/**
 * Handles float widths, n"Name", UFUNCTION(), values as parameters and "class X : UObject". Keeps line numbers. A
 * struct becomes a class, and its name is added to OutStructs.
 */
std::string TranslateScript(
	const Stock::asIScriptEngine& Engine, std::string_view Script, std::vector<std::string>& OutStructs);
} // namespace StandIn
