// Reference-counted pointers, for one thread.
#pragma once

#include "CoreTypes.h"

/** The counts behind a shared object. The strong references together hold one weak reference. */
struct FReferenceCounts
{
	void ReleaseStrong();
	void ReleaseWeak();

	void* Object;
	void (*Destroy)(void* Object);
	int32 Strong = 1;
	int32 Weak = 1;
};

/** Modes only tell types apart. */
enum class ESPMode : uint8
{
	NotThreadSafe,
	ThreadSafe,
};

template <typename T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedPtr
{
public:
	TSharedPtr() = default;

	template <typename DerivedType>
	explicit TSharedPtr(DerivedType* InObject)
		: Object(static_cast<T*>(InObject)), Counts(new FReferenceCounts{static_cast<void*>(InObject),
												 [](void* Dead) { delete static_cast<DerivedType*>(Dead); }})
	{
	}

	TSharedPtr(const TSharedPtr& Other) : TSharedPtr(Other.Object, Other.Counts) {}

	template <typename DerivedType,
		typename = decltype(*static_cast<T**>(nullptr) = static_cast<DerivedType*>(nullptr))>
	TSharedPtr(const TSharedPtr<DerivedType, Mode>& Other) : TSharedPtr(Other.Object, Other.Counts)
	{
	}

	TSharedPtr& operator=(TSharedPtr Other)
	{
		FReferenceCounts* Old = Counts;
		Object = Other.Object;
		Counts = Other.Counts;
		Other.Counts = Old;
		return *this;
	}

	~TSharedPtr()
	{
		if (Counts)
		{
			Counts->ReleaseStrong();
		}
	}

	T* Get() const { return Object; }
	T* operator->() const { return Object; }
	bool IsValid() const { return Object != nullptr; }
	void Reset() { *this = TSharedPtr(); }

private:
	template <typename>
	friend class TWeakPtr;
	template <typename, ESPMode>
	friend class TSharedPtr;

	TSharedPtr(T* InObject, FReferenceCounts* InCounts) : Object(InObject), Counts(InCounts)
	{
		if (Counts)
		{
			++Counts->Strong;
		}
	}

	T* Object = nullptr;
	FReferenceCounts* Counts = nullptr;
};

template <typename T>
class TWeakPtr
{
public:
	TWeakPtr(const TSharedPtr<T>& Shared) : TWeakPtr(Shared.Object, Shared.Counts) {}
	TWeakPtr(const TWeakPtr& Other) : TWeakPtr(Other.Object, Other.Counts) {}
	TWeakPtr& operator=(const TWeakPtr&) = delete;

	~TWeakPtr()
	{
		if (Counts)
		{
			Counts->ReleaseWeak();
		}
	}

	TSharedPtr<T> Pin() const { return Counts && Counts->Strong > 0 ? TSharedPtr<T>(Object, Counts) : TSharedPtr<T>(); }

private:
	TWeakPtr(T* InObject, FReferenceCounts* InCounts) : Object(InObject), Counts(InCounts)
	{
		if (Counts)
		{
			++Counts->Weak;
		}
	}

	T* Object;
	FReferenceCounts* Counts;
};

/** A shared pointer that is never null. */
template <typename T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedRef : public TSharedPtr<T, Mode>
{
public:
	explicit TSharedRef(T* InObject) : TSharedPtr<T, Mode>(InObject) {}

	template <typename DerivedType>
	TSharedRef(const TSharedRef<DerivedType, Mode>& Other) : TSharedPtr<T, Mode>(Other)
	{
	}

	T& Get() const { return *TSharedPtr<T, Mode>::Get(); }
	void Reset() = delete;
};

template <typename T, ESPMode Mode = ESPMode::ThreadSafe, typename... ArgTypes>
TSharedRef<T, Mode> MakeShared(const ArgTypes&... Args)
{
	return TSharedRef<T, Mode>(new T(Args...));
}
