// UObject and the objects that describe types. There is no garbage collector: an object dies with its destructor.
#pragma once

#include "UObject/NameTypes.h"

class UClass;

class UObject
{
public:
	UObject();
	UObject(const UObject&) = delete;
	UObject& operator=(const UObject&) = delete;
	virtual ~UObject();

	static UClass* StaticClass();
	virtual UClass* GetClass() const;
	FString GetName() const;

	/** Whether ProcessEvent can call a function of this name. */
	virtual bool HasFunction(FName Function) const;

	/** Calls a function by name. Arguments holds each argument's address; Result is null if there is none. */
	virtual void ProcessEvent(FName Function, void* const* Arguments, void* Result);

	/** Never zero, and never reused. */
	uint64 GetSerialNumber() const { return SerialNumber; }

private:
	uint64 SerialNumber;
};

/** A test declares a class to reflection by returning one of these from StaticClass(). */
class UClass : public UObject
{
public:
	/** The name has its prefix, as in "AActor". */
	UClass(const FString& InCppName, UClass* InSuper) : CppName(InCppName), Super(InSuper) {}

	static UClass* StaticClass();
	UClass* GetSuperClass() const { return Super; }

	const FString CppName;

// Hazelight's fork has this field on every class. The ports cannot change the engine, so only UASClass shows it.
#if !defined(STANDIN_PATCHED_ENGINE) || !STANDIN_PATCHED_ENGINE
protected:
#endif
	/** An asITypeInfo. A soft reload swaps it, and a full one sets it to null. */
	void* ScriptTypePtr = nullptr;

protected:
	friend class UASClass;
	bool bIsScriptClass = false;

private:
	UClass* Super;
};

class UScriptStruct : public UObject
{
public:
	explicit UScriptStruct(const FString& InCppName) : CppName(InCppName) {}

	static UClass* StaticClass();
	FString GetStructCPPName() const { return CppName; }

private:
	FString CppName;
};
