// TArray, and the untyped view of it that template binds use.
#pragma once

#include "CoreTypes.h"

class FDefaultAllocator
{
};

template <uint32 NumInlineElements>
class TInlineAllocator
{
};

template <typename ElementType, typename AllocatorType = FDefaultAllocator>
class TArray
{
public:
	TArray() = default;
	TArray(const TArray& Other)
	{
		for (const ElementType& Element : Other)
		{
			Add(Element);
		}
	}
	TArray& operator=(TArray Other)
	{
		Exchange(Data, Other.Data);
		Exchange(Count, Other.Count);
		Exchange(Capacity, Other.Capacity);
		return *this;
	}
	~TArray() { Empty(); }

	int32 Num() const { return Count; }
	ElementType& operator[](int32 Index) { return Data[Index]; }
	const ElementType& operator[](int32 Index) const { return Data[Index]; }
	ElementType* begin() { return Data; }
	ElementType* end() { return Data + Count; }
	const ElementType* begin() const { return Data; }
	const ElementType* end() const { return Data + Count; }

	int32 Add(const ElementType& Element)
	{
		if (Count == Capacity)
		{
			TArray Grown;
			Grown.Capacity = Capacity * 2 + 4;
			Grown.Data = static_cast<ElementType*>(::operator new(sizeof(ElementType) * Grown.Capacity));
			for (; Grown.Count <= Count; ++Grown.Count)
			{
				new (Grown.end()) ElementType(Grown.Count < Count ? Data[Grown.Count] : Element);
			}
			Exchange(Data, Grown.Data);
			Exchange(Count, Grown.Count);
			Exchange(Capacity, Grown.Capacity);
			return Count - 1;
		}
		new (end()) ElementType(Element);
		return Count++;
	}

	void RemoveAt(int32 Index)
	{
		for (--Count; Index < Count; ++Index)
		{
			Data[Index] = Data[Index + 1];
		}
		Data[Count].~ElementType();
	}

	void Empty()
	{
		while (Count > 0)
		{
			Data[--Count].~ElementType();
		}
		::operator delete(static_cast<void*>(Data));
		Data = nullptr;
		Capacity = 0;
	}

private:
	template <typename T>
	static void Exchange(T& A, T& B)
	{
		T Old = A;
		A = B;
		B = Old;
	}

	ElementType* Data = nullptr;
	int32 Count = 0;
	int32 Capacity = 0;
};

class FScriptArray
{
public:
	void* GetData() const { return Data; }
	int32 Num() const { return Count; }
	int32 Max() const { return Capacity; }

private:
	void* Data = nullptr;
	int32 Count = 0;
	int32 Capacity = 0;
};
