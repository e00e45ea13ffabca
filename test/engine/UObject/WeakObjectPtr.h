// Pointers that turn null when their object dies.
#pragma once

#include "UObject/Object.h"

namespace StandIn
{
/** Indexed by serial number. Null for the dead, and at zero. */
extern UObject* const* GLiveObjects;
} // namespace StandIn

struct FWeakObjectPtr
{
	FWeakObjectPtr() = default;
	FWeakObjectPtr(const UObject* Object) : SerialNumber(Object ? Object->GetSerialNumber() : 0) {}

	UObject* Get() const { return StandIn::GLiveObjects[SerialNumber]; }
	bool IsValid() const { return Get() != nullptr; }

private:
	uint64 SerialNumber = 0;
};

template <typename T>
struct TWeakObjectPtr
{
	TWeakObjectPtr() = default;
	TWeakObjectPtr(T* Object) : Weak(Object) {}

	T* Get() const { return static_cast<T*>(Weak.Get()); }
	T* operator->() const { return Get(); }
	bool IsValid() const { return Weak.IsValid(); }

private:
	FWeakObjectPtr Weak;
};
