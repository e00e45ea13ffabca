// FString and FText. Narrow text is taken as Latin-1.
#pragma once

#include "Containers/Array.h"

class FString
{
public:
	FString() = default;
	FString(const ANSICHAR* Text);
	FString(const TCHAR* Text);

	template <typename... ArgTypes>
	static FString Printf(const TCHAR* Format, ArgTypes... Args);

	static FString FromInt(int32 Number);

	int32 Len() const { return Characters.Num() > 0 ? Characters.Num() - 1 : 0; }
	bool IsEmpty() const { return Len() == 0; }
	const TCHAR* operator*() const { return IsEmpty() ? TEXT("") : Characters.begin(); }
	FString& operator+=(const FString& Other);

private:
	/** Empty, or the text and its terminator. */
	TArray<TCHAR> Characters;
};

FString operator+(const FString& Left, const FString& Right);
bool operator==(const FString& Left, const FString& Right);

/** The text narrowed, until the end of the statement. */
#define TCHAR_TO_ANSI(Text) (StandIn::FNarrowText(Text).Characters.begin())

namespace StandIn
{
struct FNarrowText
{
	explicit FNarrowText(const TCHAR* Text);

	TArray<ANSICHAR> Characters;
};
} // namespace StandIn

class FText
{
public:
	static FText FromString(const FString& String)
	{
		FText Text;
		Text.Source = String;
		return Text;
	}
	const FString& ToString() const { return Source; }

private:
	FString Source;
};
