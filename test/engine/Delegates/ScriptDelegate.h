// A function of a UObject, called by name: what a dynamic delegate and a UFunction binding hold.
#pragma once

#include "UObject/WeakObjectPtr.h"

class FScriptDelegate
{
public:
	void BindUFunction(UObject* InObject, const FName& InFunction)
	{
		Object = InObject;
		Function = InFunction;
	}
	void Unbind() { *this = FScriptDelegate(); }

	bool IsBound() const { return Object.IsValid() && Object.Get()->HasFunction(Function); }
	UObject* GetUObject() { return Object.Get(); }
	const UObject* GetUObject() const { return Object.Get(); }
	FName GetFunctionName() const { return Function; }

	template <typename ReturnType, typename... ArgTypes>
	ReturnType ProcessDelegate(ArgTypes&... Args) const
	{
		void* const Arguments[] = {const_cast<void*>(static_cast<const void*>(&Args))..., nullptr};
		return Process(Arguments, static_cast<ReturnType*>(nullptr));
	}

private:
	void Process(void* const* Arguments, void* Result) const
	{
		Object.Get()->ProcessEvent(Function, Arguments, Result);
	}

	template <typename ReturnType>
	ReturnType Process(void* const* Arguments, ReturnType*) const
	{
		ReturnType Result{};
		Process(Arguments, static_cast<void*>(&Result));
		return Result;
	}

	FWeakObjectPtr Object;
	FName Function;
};
