// Pointers that turn null when their object dies.
#pragma once

#include "UObject/Object.h"

struct FWeakObjectPtr
{
	FWeakObjectPtr() = default;
	FWeakObjectPtr(const UObject* Object) : SerialNumber(Object ? Object->GetSerialNumber() : 0) {}

	UObject* Get() const;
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
