// Runs the queued binds, and scripts, on stock AngelScript.
#pragma once

#include "AngelscriptBinds.h"

/** One script engine. Only one may exist at a time, and it must outlive the objects that it makes. */
class FScriptHost
{
public:
	/** Starts the engine and runs every FBind, by order. */
	FScriptHost();
	FScriptHost(const FScriptHost&) = delete;
	FScriptHost& operator=(const FScriptHost&) = delete;
	~FScriptHost();

	/** Compiles a script written in the fork's dialect. */
	bool Compile(const FString& Source);

	/** Makes an instance of a script class that derives from UObject, or gives null. */
	TSharedPtr<UObject> NewObject(const FString& ClassName);

	/** Refused binds, compiler errors and script exceptions so far, one a line. */
	FString GetErrors() const;

	/** What SCRIPT_BIND_DOCUMENTATION said of a method, given as "Type::Method". */
	FString GetDocumentation(const FString& Method) const;

	/** Whether SetPreviousBindNoDiscard marked a method, given as "Type::Method". */
	bool IsNoDiscard(const FString& Method) const;

	/** Registers a dynamic delegate, as reflection does in the engine. Call it from a bind at EOrder::Early. */
	template <typename DynamicType>
	static void ReflectDelegate(const FString& Name)
	{
		static_assert(sizeof(DynamicType) == sizeof(FScriptDelegate));
		ReflectScriptDelegate(Name);
	}

private:
	static void ReflectScriptDelegate(const FString& Name);
};
