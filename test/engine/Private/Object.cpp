// The table of live objects, which is what weak pointers consult, and the reflection data of the engine's own types.
#include "CoreMinimal.h"

#include <vector>

static UObject* const NoObjects[] = {nullptr};
UObject* const* StandIn::GLiveObjects = NoObjects;

/** Never destroyed, because objects with static storage outlive anything made during the program. */
static std::vector<UObject*>& LiveObjects()
{
	static auto& Objects = *new std::vector<UObject*>{nullptr};
	return Objects;
}

UObject::UObject() : SerialNumber(LiveObjects().size())
{
	LiveObjects().push_back(this);
	StandIn::GLiveObjects = LiveObjects().data();
}

UObject::~UObject()
{
	LiveObjects()[SerialNumber] = nullptr;
}

UClass* UObject::GetClass() const
{
	return StaticClass();
}

bool UObject::HasFunction(FName) const
{
	return false;
}

void UObject::ProcessEvent(FName, void* const*, void*) {}

UClass* UObject::StaticClass()
{
	static UClass Class("UObject", nullptr);
	return &Class;
}

UClass* AActor::StaticClass()
{
	static UClass Class("AActor", UObject::StaticClass());
	return &Class;
}

UScriptStruct* FGameplayTag::StaticStruct()
{
	static UScriptStruct Struct("FGameplayTag");
	return &Struct;
}
