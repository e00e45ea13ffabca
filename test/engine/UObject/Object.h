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
	UClass* GetClass() const;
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

class UClass : public UObject
{
public:
	static UClass* StaticClass();
};

class UScriptStruct : public UObject
{
public:
	static UClass* StaticClass();
};
