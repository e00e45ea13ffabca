#pragma once

#include "UObject/Object.h"

struct FGameplayTag
{
	static UScriptStruct* StaticStruct();

	FName GetTagName() const { return TagName; }
	bool IsValid() const { return !TagName.IsNone(); }

	FName TagName;
};
