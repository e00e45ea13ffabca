// The native multicast delegate: an array of single-cast ones.
#pragma once

#include "Delegates/Delegate.h"

template <typename SignatureType, typename UserPolicy = FDefaultDelegateUserPolicy>
class TMulticastDelegateRegistration;

template <typename SignatureType, typename UserPolicy = FDefaultDelegateUserPolicy>
class TMulticastDelegate;

/** Everything but Broadcast. The engine hands this out where others may only listen. */
template <typename... ParamTypes, typename UserPolicy>
class TMulticastDelegateRegistration<void(ParamTypes...), UserPolicy> : public UserPolicy::FMulticastDelegateExtras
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
		return Handle.IsValid() &&
			RemoveIf([Handle](const FDelegate& Listener) { return Listener.GetHandle() == Handle; }) > 0;
	}

	int32 RemoveAll(const void* Object)
	{
		return RemoveIf([Object](const FDelegate& Listener) { return Listener.IsBoundToObject(Object); });
	}

	void Clear()
	{
		RemoveIf([](const FDelegate&) { return true; });
	}

	bool IsBound() const
	{
		return Any([](const FDelegate& Listener) { return Listener.IsBound(); });
	}

	bool IsBoundToObject(const void* Object) const
	{
		return Any([Object](const FDelegate& Listener) { return Listener.IsBoundToObject(Object); });
	}

protected:
	TMulticastDelegateRegistration() = default;
	TMulticastDelegateRegistration(const TMulticastDelegateRegistration& Other) : Listeners(Other.Listeners) {}
	TMulticastDelegateRegistration& operator=(const TMulticastDelegateRegistration& Other)
	{
		Listeners = Other.Listeners;
		return *this;
	}
	~TMulticastDelegateRegistration() = default;

	TArray<FDelegate> Listeners;

	/** While it is not zero, a removed listener leaves an unbound one in its place. */
	mutable int32 BroadcastDepth = 0;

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
		int32 Removed = 0;
		for (int32 Index = Listeners.Num() - 1; Index >= 0; --Index)
		{
			if (Predicate(Listeners[Index]))
			{
				Listeners[Index].Unbind();
				++Removed;
			}
			if (BroadcastDepth == 0 && !Listeners[Index].GetHandle().IsValid())
			{
				Listeners.RemoveAt(Index);
			}
		}
		return Removed;
	}
};

template <typename... ParamTypes, typename UserPolicy>
class TMulticastDelegate<void(ParamTypes...), UserPolicy>
	: public TMulticastDelegateRegistration<void(ParamTypes...), UserPolicy>
{
public:
	using RegistrationType = TMulticastDelegateRegistration<void(ParamTypes...), UserPolicy>;

	/**
	 * Listeners may add and remove others meanwhile; neither the added nor the removed are called. As in the engine, a
	 * removed one is destroyed at once, even while it runs, and nothing is allocated.
	 */
	void Broadcast(ParamTypes... Params) const // NOLINT(performance-unnecessary-value-param): the engine's signature.
	{
		++this->BroadcastDepth;
		for (int32 Index = 0, Count = this->Listeners.Num(); Index < Count; ++Index)
		{
			this->Listeners[Index].ExecuteIfBound(Params...);
		}
		--this->BroadcastDepth;
	}
};
