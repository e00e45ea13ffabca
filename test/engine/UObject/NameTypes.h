// FName: an index into a table of strings, which ignores case.
#pragma once

#include "Containers/UnrealString.h"

class FName
{
public:
	FName() = default;
	FName(const ANSICHAR* Text) : FName(FString(Text)) {}
	FName(const TCHAR* Text) : FName(FString(Text)) {}
	explicit FName(const FString& Text);

	FString ToString() const;
	bool IsNone() const { return Index == 0; }
	bool operator==(const FName& Other) const { return Index == Other.Index; }
	bool operator!=(const FName& Other) const { return Index != Other.Index; }

private:
	uint64 Index = 0;
};
