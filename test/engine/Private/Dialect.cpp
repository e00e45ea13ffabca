#include "Dialect.h"

#include <initializer_list>
#include <vector>

namespace
{
struct FToken
{
	/** The white space and comments before it. */
	std::string Lead;
	std::string Text;
};

std::vector<FToken> Tokenize(const Stock::asIScriptEngine& Engine, std::string_view Source)
{
	std::vector<FToken> Tokens(1);
	while (!Source.empty())
	{
		Stock::asUINT Length = 0;
		const Stock::asETokenClass Class = Engine.ParseToken(Source.data(), Source.size(), &Length);
		if (Class == Stock::asTC_WHITESPACE || Class == Stock::asTC_COMMENT)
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

/** Whether the token at Index starts the type of a value that is written with no '&'. If so, finds the type's end. */
bool IsValueByValue(
	const Stock::asIScriptEngine& Engine, const std::vector<FToken>& Tokens, size_t Index, size_t& OutEnd)
{
	const Stock::asITypeInfo* Type = Engine.GetTypeInfoByName(Tokens[Index].Text.c_str());
	OutEnd = Index + 1;
	if (Matches(Tokens, OutEnd, {"<", "*", ">"}))
	{
		OutEnd += 3;
	}
	return Type && (Type->GetFlags() & Stock::asOBJ_VALUE) != 0 &&
		(Matches(Tokens, OutEnd, {"*", ","}) || Matches(Tokens, OutEnd, {"*", ")"})) && Tokens[OutEnd].Text != "&" &&
		Tokens[OutEnd].Text != "(";
}

/** As the fork's compiler does, turns each parameter such as "FVector Where" into "const FVector& Where". */
void PassValuesByReference(const Stock::asIScriptEngine& Engine, std::vector<FToken>& Tokens)
{
	for (size_t Index = 1; Index + 1 < Tokens.size(); ++Index)
	{
		const std::string& Before = Tokens[Index - 1].Text;
		if (size_t End = 0;
			(Before == "(" || Before == "," || Before == "const") && IsValueByValue(Engine, Tokens, Index, End))
		{
			Tokens[Index].Lead += Before == "const" ? "" : "const ";
			Tokens[End].Lead += "& ";
		}
	}
}
} // namespace

std::optional<std::string> StandIn::TranslateDeclaration(
	const Stock::asIScriptEngine& Engine, std::string_view Declaration)
{
	std::string Result;
	for (const FToken& Token : Tokenize(Engine, Declaration))
	{
		if (Token.Text == "float")
		{
			return std::nullopt;
		}
		Result += Token.Lead + (Token.Text == "no_discard" ? "" : StockSpelling(Token.Text));
	}
	return Result;
}

std::string StandIn::TranslateScript(
	const Stock::asIScriptEngine& Engine, std::string_view Script, std::vector<std::string>& OutStructs)
{
	std::vector<FToken> Tokens = Tokenize(Engine, Script);
	PassValuesByReference(Engine, Tokens);
	std::string Result;
	for (size_t Index = 0; Index < Tokens.size(); ++Index)
	{
		if (Matches(Tokens, Index, {"struct", "*"}))
		{
			Tokens[Index].Text = "class";
			OutStructs.push_back(Tokens[Index + 1].Text);
		}
		else if (Matches(Tokens, Index, {"n", "*"}) && Tokens[Index + 1].Text.rfind('"', 0) == 0)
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
