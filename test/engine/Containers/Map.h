// TSet and TMap. Declarations only.
#pragma once

#include "Containers/Array.h"

class FDefaultSetAllocator
{
};

template <typename KeyType>
struct DefaultKeyFuncs
{
};

template <typename ElementType, typename KeyFuncs = DefaultKeyFuncs<ElementType>,
	typename AllocatorType = FDefaultSetAllocator>
class TSet
{
public:
	int32 Num() const { return Elements.Num(); }
	void Add(const ElementType& Element);
	bool Contains(const ElementType& Element) const;

private:
	FScriptArray Elements;
};

template <typename KeyType, typename ValueType, typename AllocatorType = FDefaultSetAllocator,
	typename KeyFuncs = DefaultKeyFuncs<KeyType>>
class TMap
{
public:
	int32 Num() const { return Pairs.Num(); }
	ValueType& Add(const KeyType& Key, const ValueType& Value);
	ValueType* Find(const KeyType& Key);

private:
	FScriptArray Pairs;
};
