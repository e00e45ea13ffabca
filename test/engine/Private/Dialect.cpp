#include "Dialect.h"

#include <initializer_list>
#include <vector>

using namespace StandIn;

namespace
{
struct FToken
{
	/** The white space and comments before it. */
	std::string Lead;
	std::string Text;
};

std::vector<FToken> Tokenize(const asIScriptEngine& Engine, std::string_view Source)
{
	std::vector<FToken> Tokens(1);
	while (!Source.empty())
	{
		asUINT Length = 0;
		const asETokenClass Class = Engine.ParseToken(Source.data(), Source.size(), &Length);
		if (Class == asTC_WHITESPACE || Class == asTC_COMMENT)
		{
			Tokens.back().Lead += Source.substr(0, Length);
		}
		else
		{
			Tokens.back().Text = Source.substr(0, Length);
			Tokens.emplace_back();
		}
		Source.remove_prefix(Length);
	}
	return Tokens;
}

/** Whether the tokens from Index on are these. "*" stands for any one. */
bool Matches(const std::vector<FToken>& Tokens, size_t Index, std::initializer_list<std::string_view> Pattern)
{
	for (const std::string_view Expected : Pattern)
	{
		if (Index == Tokens.size() || (Expected != "*" && Tokens[Index].Text != Expected))
		{
			return false;
		}
		++Index;
	}
	return true;
}

std::string StockSpelling(const std::string& Word)
{
	if (Word == "float32")
	{
		return "float";
	}
	return Word == "float" || Word == "float64" ? "double" : Word;
}
} // namespace

std::optional<std::string> StandIn::TranslateDeclaration(const asIScriptEngine& Engine, std::string_view Declaration)
{
	std::string Result;
	for (const FToken& Token : Tokenize(Engine, Declaration))
	{
		if (Token.Text == "float")
		{
			return std::nullopt;
		}
		Result += Token.Lead + StockSpelling(Token.Text);
	}
	return Result;
}

std::string StandIn::TranslateScript(const asIScriptEngine& Engine, std::string_view Script)
{
	std::vector<FToken> Tokens = Tokenize(Engine, Script);
	std::string Result;
	for (size_t Index = 0; Index < Tokens.size(); ++Index)
	{
		if (Matches(Tokens, Index, {"n", "*"}) && Tokens[Index + 1].Text.rfind('"', 0) == 0)
		{
			Tokens[Index].Text = "FName(";
			Tokens[Index + 1].Text += ")";
		}
		else if (Matches(Tokens, Index, {"UFUNCTION", "(", ")"}))
		{
			Tokens[Index].Text = Tokens[Index + 1].Text = Tokens[Index + 2].Text = "";
		}
		else if (Matches(Tokens, Index, {"class", "*", ":", "UObject", "{"}))
		{
			// A stock class cannot derive from a C++ one, so it holds its UObject, first, and converts to it.
			Tokens[Index + 2].Text = Tokens[Index + 3].Text = "";
			Tokens[Index + 4].Text = "{ UObject StandInSelf; UObject opImplCast() { return StandInSelf; }";
		}
		Result += Tokens[Index].Lead + StockSpelling(Tokens[Index].Text);
	}
	return Result;
}
