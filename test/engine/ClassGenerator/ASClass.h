// The UClass of a class that a script declares.
#pragma once

#include "UObject/Object.h"

class UASClass : public UClass
{
public:
	UASClass(const FString& InCppName, UClass* InSuper) : UClass(InCppName, InSuper) { bIsScriptClass = true; }

	/** Walks up past Blueprint children. Null if there is no script class. */
	static UASClass* GetFirstASClass(UObject* Object)
	{
		UClass* Class = Object->GetClass();
		while (Class != nullptr && !Class->bIsScriptClass)
		{
			Class = Class->GetSuperClass();
		}
		return static_cast<UASClass*>(Class);
	}

#if !defined(STANDIN_PATCHED_ENGINE) || !STANDIN_PATCHED_ENGINE
	using UClass::ScriptTypePtr;
#endif
};
