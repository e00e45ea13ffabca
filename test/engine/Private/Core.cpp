// The out-of-line parts of strings, names, shared pointers and delegate handles.
#include "CoreMinimal.h"

#include <algorithm>
#include <cwctype>
#include <new>
#include <string>
#include <vector>

// CoreTypes.h only declares placement new. Taking its address emits the definition that unoptimized callers link to.
[[gnu::used]] static void* (*const PlacementNew)(SIZE_T, void*) noexcept = &operator new;

FString::FString(const ANSICHAR* Text)
{
	for (; *Text != '\0'; ++Text)
	{
		Characters.Add(static_cast<uint8>(*Text));
	}
	Characters.Add(TEXT('\0'));
}

FString::FString(const TCHAR* Text)
{
	for (; *Text != TEXT('\0'); ++Text)
	{
		Characters.Add(*Text);
	}
	Characters.Add(TEXT('\0'));
}

FString FString::FromInt(int32 Number)
{
	return std::to_string(Number).c_str();
}

StandIn::FNarrowText::FNarrowText(const TCHAR* Text)
{
	for (; *Text != TEXT('\0'); ++Text)
	{
		Characters.Add(static_cast<ANSICHAR>(*Text));
	}
	Characters.Add('\0');
}

FString& FString::operator+=(const FString& Other)
{
	return *this = *this + Other;
}

FString operator+(const FString& Left, const FString& Right)
{
	return (std::u16string(*Left) + *Right).c_str();
}

bool operator==(const FString& Left, const FString& Right)
{
	return std::u16string_view(*Left) == *Right;
}

static std::vector<FString>& NameTable()
{
	static std::vector<FString> Table{"None"};
	return Table;
}

FName::FName(const FString& Text)
{
	std::vector<FString>& Table = NameTable();
	const auto IsSameName = [&Text](const FString& Known)
	{
		return std::equal(*Known, *Known + Known.Len(), *Text, *Text + Text.Len(),
			[](TCHAR Left, TCHAR Right) { return std::towlower(Left) == std::towlower(Right); });
	};
	Index = std::find_if(Table.begin(), Table.end(), IsSameName) - Table.begin();
	if (Index == Table.size())
	{
		Table.push_back(Text);
	}
}

FString FName::ToString() const
{
	return NameTable()[Index];
}

void FReferenceCounts::ReleaseStrong()
{
	if (--Strong == 0)
	{
		Destroy(Object);
		ReleaseWeak();
	}
}

void FReferenceCounts::ReleaseWeak()
{
	if (--Weak == 0)
	{
		delete this;
	}
}

FDelegateHandle FDelegateHandle::Generate()
{
	static uint64 LastId = 0;
	FDelegateHandle Handle;
	Handle.Id = ++LastId;
	return Handle;
}
