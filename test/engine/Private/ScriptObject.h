// The UObject behind an instance of a script class. In the fork the two are one object.
#pragma once

#include "HostState.h"

class UScriptObject final : public UObject
{
public:
	/** Whether instances of a script class have a UObject. */
	static bool DerivesFromUObject(const Stock::asITypeInfo& Type);

	/** InClass is a script class, or a Blueprint child of one. */
	explicit UScriptObject(UClass& InClass);
	~UScriptObject() override;

	UClass* GetClass() const override { return &Class; }
	bool HasFunction(FName Function) const override { return FindMethod(Function) != nullptr; }

	/** Script functions called this way return nothing. */
	void ProcessEvent(FName Function, void* const* Arguments, void* Result) override;

	/** Null once a reload has taken the script class away. */
	Stock::asIScriptObject* GetInstance() const { return Instance; }

	/** Replaces the instance with one of the script type that the class has now. */
	void Reinstantiate();

private:
	Stock::asIScriptFunction* FindMethod(FName Function) const;

	UClass& Class;
	Stock::asIScriptObject* Instance = nullptr;
};
