// The plugin's second registry of types. A value type needs an entry here to be in a TArray or a script struct.
#pragma once

#include "CoreMinimal.h"

struct FAngelscriptType;

struct FAngelscriptTypeUsage
{
};

namespace StandIn
{
/** A second entry of one name is logged as an error. */
void AddTypeEntry(const TSharedRef<FAngelscriptType>& Type);
} // namespace StandIn

struct FAngelscriptType
{
	static void Register(const TSharedRef<FAngelscriptType>& Type) { StandIn::AddTypeEntry(Type); }
	static FString GetBoundClassName(UClass* Class) { return Class->CppName; }

	virtual ~FAngelscriptType() = default;

	virtual FString GetAngelscriptTypeName() const { return FString(); }
	virtual int32 GetValueSize(const FAngelscriptTypeUsage&) const { return 1; }
	virtual int32 GetValueAlignment(const FAngelscriptTypeUsage&) const { return 1; }
	virtual bool CanQueryPropertyType() const { return true; }
	virtual bool NeverRequiresGC(const FAngelscriptTypeUsage&) const { return false; }

	struct FCppForm
	{
		FString CppType;
		FString CppHeader;
	};
	virtual bool GetCppForm(const FAngelscriptTypeUsage&, FCppForm&) const { return false; }

	virtual bool CanConstruct(const FAngelscriptTypeUsage&) const { return false; }
	virtual void ConstructValue(const FAngelscriptTypeUsage&, void* /*Address*/) const {}
	virtual bool CanDestruct(const FAngelscriptTypeUsage&) const { return false; }
	virtual bool NeedDestruct(const FAngelscriptTypeUsage&) const { return true; }

	virtual bool CanCopy(const FAngelscriptTypeUsage&) const { return false; }
	virtual void CopyValue(const FAngelscriptTypeUsage&, void* /*Source*/, void* /*Target*/) const {}
	virtual bool CanCompare(const FAngelscriptTypeUsage&) const { return false; }
	virtual bool IsValueEqual(const FAngelscriptTypeUsage&, void* /*Left*/, void* /*Right*/) const { return false; }
};
