// The native multicast delegate: an array of single-cast ones.
#pragma once

#include "Delegates/Delegate.h"

template <typename SignatureType, typename UserPolicy = FDefaultDelegateUserPolicy>
class TMulticastDelegate;

template <typename... ParamTypes, typename UserPolicy>
class TMulticastDelegate<void(ParamTypes...), UserPolicy> : public UserPolicy::FMulticastDelegateExtras
{
public:
	using FDelegate = TDelegate<void(ParamTypes...), UserPolicy>;

	FDelegateHandle Add(const FDelegate& Listener)
	{
		Listeners.Add(Listener);
		return Listener.GetHandle();
	}

	FDelegateHandle AddStatic(void (*Function)(ParamTypes...)) { return Add(FDelegate::CreateStatic(Function)); }

	template <typename FunctorType>
	FDelegateHandle AddLambda(FunctorType Functor)
	{
		return Add(FDelegate::CreateLambda(Functor));
	}

	template <typename UserClass, typename FunctorType>
	FDelegateHandle AddWeakLambda(UserClass* Object, FunctorType Functor)
	{
		return Add(FDelegate::CreateWeakLambda(Object, Functor));
	}

	template <typename UserClass, typename MethodType>
	FDelegateHandle AddRaw(UserClass* Object, MethodType Method)
	{
		return Add(FDelegate::CreateRaw(Object, Method));
	}

	template <typename UserClass, typename MethodType>
	FDelegateHandle AddSP(const TSharedPtr<UserClass>& Object, MethodType Method)
	{
		return Add(FDelegate::CreateSP(Object, Method));
	}

	template <typename UserClass, typename MethodType>
	FDelegateHandle AddUObject(UserClass* Object, MethodType Method)
	{
		return Add(FDelegate::CreateUObject(Object, Method));
	}

	FDelegateHandle AddUFunction(UObject* Object, const FName& Function)
	{
		return Add(FDelegate::CreateUFunction(Object, Function));
	}

	bool Remove(FDelegateHandle Handle)
	{
		return RemoveIf([Handle](const FDelegate& Listener) { return Listener.GetHandle() == Handle; }) > 0;
	}

	int32 RemoveAll(const void* Object)
	{
		return RemoveIf([Object](const FDelegate& Listener) { return Listener.IsBoundToObject(Object); });
	}

	void Clear() { Listeners.Empty(); }

	bool IsBound() const
	{
		return Any([](const FDelegate& Listener) { return Listener.IsBound(); });
	}

	bool IsBoundToObject(const void* Object) const
	{
		return Any([Object](const FDelegate& Listener) { return Listener.IsBoundToObject(Object); });
	}

	/** Listeners may add and remove others meanwhile; neither the added nor the removed are called. */
	void Broadcast(ParamTypes... Params) const
	{
		const TArray<FDelegate> Snapshot = Listeners;
		for (const FDelegate& Next : Snapshot)
		{
			if (Any([&Next](const FDelegate& Listener) { return Listener.GetHandle() == Next.GetHandle(); }))
			{
				Next.ExecuteIfBound(Params...);
			}
		}
	}

private:
	template <typename PredicateType>
	bool Any(PredicateType Predicate) const
	{
		for (const FDelegate& Listener : Listeners)
		{
			if (Predicate(Listener))
			{
				return true;
			}
		}
		return false;
	}

	template <typename PredicateType>
	int32 RemoveIf(PredicateType Predicate)
	{
		const int32 Before = Listeners.Num();
		for (int32 Index = Before - 1; Index >= 0; --Index)
		{
			if (Predicate(Listeners[Index]))
			{
				Listeners.RemoveAt(Index);
			}
		}
		return Before - Listeners.Num();
	}

	TArray<FDelegate> Listeners;
};
