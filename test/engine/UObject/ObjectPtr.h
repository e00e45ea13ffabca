// The strong and soft pointer templates.
#pragma once

#include "UObject/WeakObjectPtr.h"

template <typename T>
struct TObjectPtr
{
	TObjectPtr() = default;
	TObjectPtr(T* InObject) : Object(InObject) {}

	T* Get() const { return Object; }
	T* operator->() const { return Object; }
	operator T*() const { return Object; }

private:
	T* Object = nullptr;
};

template <typename T>
class TSubclassOf
{
public:
	TSubclassOf() = default;
	TSubclassOf(UClass* InClass) : Class(InClass) {}

	UClass* Get() const { return Class; }
	operator UClass*() const { return Class; }

private:
	UClass* Class = nullptr;
};

template <typename T = UObject>
struct TSoftObjectPtr
{
	T* Get() const;

	FWeakObjectPtr Loaded;
	FName Path;
};

template <typename T = UObject>
class TSoftClassPtr
{
public:
	UClass* Get() const;

	FWeakObjectPtr Loaded;
	FName Path;
};
