// The table of live objects, which is what weak pointers consult.
#include "UObject/WeakObjectPtr.h"

#include <vector>

/** Indexed by serial number. Null for the dead, and at zero. */
static std::vector<UObject*>& LiveObjects()
{
	static std::vector<UObject*> Objects{nullptr};
	return Objects;
}

UObject::UObject() : SerialNumber(LiveObjects().size())
{
	LiveObjects().push_back(this);
}

UObject::~UObject()
{
	LiveObjects()[SerialNumber] = nullptr;
}

bool UObject::HasFunction(FName) const
{
	return false;
}

void UObject::ProcessEvent(FName, void* const*, void*) {}

UObject* FWeakObjectPtr::Get() const
{
	return LiveObjects()[SerialNumber];
}
