// What native delegates share: handles, policies and the bases that a policy picks.
#pragma once

#include "Templates/Function.h"
#include "UObject/WeakObjectPtr.h"

class FDelegateHandle
{
public:
	static FDelegateHandle Generate();

	bool IsValid() const { return Id != 0; }
	void Reset() { Id = 0; }
	friend bool operator==(const FDelegateHandle& Left, const FDelegateHandle& Right) { return Left.Id == Right.Id; }
	friend bool operator!=(const FDelegateHandle& Left, const FDelegateHandle& Right) { return Left.Id != Right.Id; }

private:
	uint64 Id = 0;
};

// Modes only tell types apart: nothing here takes a lock.
struct FNotThreadSafeDelegateMode
{
};

struct FThreadSafeDelegateMode
{
};

/** The half of a binding that does not depend on the signature. */
template <typename Mode>
class TDelegateBase
{
public:
	bool IsBound() const
	{
		return bHasWeakOwner ? WeakOwner.IsValid() : Handle.IsValid() && (!FindOwner || FindOwner() != nullptr);
	}
	bool IsBoundToObject(const void* Object) const
	{
		return Object && (bHasWeakOwner ? WeakOwner.Get() == Object : FindOwner && FindOwner() == Object);
	}
	FDelegateHandle GetHandle() const { return Handle; }

protected:
	FDelegateHandle Handle;

	/** The binding's object, if that is a UObject held weakly. */
	FWeakObjectPtr WeakOwner;
	bool bHasWeakOwner = false;

	/** Finds any other object, or gives null once it has died. Unset if there is none. */
	TFunction<const void*()> FindOwner;
};

template <typename UserPolicy>
class TMulticastDelegateBase
{
};

struct FDefaultDelegateUserPolicy
{
	using FDelegateExtras = TDelegateBase<FNotThreadSafeDelegateMode>;
	using FMulticastDelegateExtras = TMulticastDelegateBase<FDefaultDelegateUserPolicy>;
};

struct FDefaultTSDelegateUserPolicy
{
	using FDelegateExtras = TDelegateBase<FThreadSafeDelegateMode>;
	using FMulticastDelegateExtras = TMulticastDelegateBase<FDefaultTSDelegateUserPolicy>;
};
