// Runs the queued binds, and scripts, on stock AngelScript.
#pragma once

// With quotes this would never find the one in NewerPort.
#include <AngelscriptBinds.h>

/** One script engine. Only one may exist at a time, and it must outlive the objects that it makes. */
class FScriptHost
{
public:
	/** Starts the engine and runs every bind, by the rules of the binder that the caller was compiled with. */
	explicit FScriptHost(bool bNewerBinder = STANDIN_NEWER_BINDER);
	FScriptHost(const FScriptHost&) = delete;
	FScriptHost& operator=(const FScriptHost&) = delete;
	~FScriptHost();

	/** Compiles a script written in the fork's dialect. */
	bool Compile(const FString& Source);

	/**
	 * Compiles a new version of the script, and frees the old one's functions. A soft reload keeps the classes and
	 * their objects, though here the objects' script members start afresh. A full one leaves the objects with no script
	 * class.
	 */
	bool Reload(const FString& Source, bool bFull);

	/** The last step of a reload: it broadcasts the reload event, wherever a layout keeps it. */
	void AnnounceReload(bool bFull);

	/** Does what a packaged build does after start-up: no type or method can be found by its name any more. */
	void EraseNameLookups();

	/** Makes an instance of a script class that derives from UObject, or of a Blueprint child of it. Or gives null. */
	TSharedPtr<UObject> NewObject(const FString& ClassName, bool bBlueprintChild = false);

	/** Refused binds, compiler errors, script exceptions and logged errors so far, one a line. */
	FString GetErrors() const;

	/** Like GetErrors, and forgets them. */
	FString TakeErrors();

	/** The documentation of a method, given as "Type::Method". */
	FString GetDocumentation(const FString& Method) const;

	/** Whether a method, given as "Type::Method", is marked no-discard. */
	bool IsNoDiscard(const FString& Method) const;

	/** Registers a dynamic delegate, as reflection does in the engine. Call it from a bind that runs early. */
	template <typename DynamicType>
	static void ReflectDelegate(const FString& Name)
	{
		static_assert(sizeof(DynamicType) == sizeof(FScriptDelegate));
		ReflectScriptDelegate(Name);
	}

private:
	static void ReflectScriptDelegate(const FString& Name);
};
