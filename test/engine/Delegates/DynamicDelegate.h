// The bases of dynamic delegates, in the shape that ENGINE_MINOR_VERSION selects.
#pragma once

#include "Delegates/DelegateBase.h"
#include "Delegates/ScriptDelegate.h"

template <typename ReturnType, typename... ParamTypes>
class TScriptCall : public FScriptDelegate
{
public:
	ReturnType Execute(ParamTypes... Params) const { return ProcessDelegate<ReturnType>(Params...); }

	bool ExecuteIfBound(ParamTypes... Params) const
	{
		if (!IsBound())
		{
			return false;
		}
		Execute(Params...);
		return true;
	}
};

template <typename... ParamTypes>
class TScriptBroadcast
{
public:
	void Add(const FScriptDelegate& Listener) { Listeners.Add(Listener); }

	void Broadcast(ParamTypes... Params) const
	{
		for (const FScriptDelegate& Listener : TArray<FScriptDelegate>(Listeners))
		{
			if (Listener.IsBound())
			{
				Listener.ProcessDelegate<void>(Params...);
			}
		}
	}

private:
	TArray<FScriptDelegate> Listeners;
};

#if ENGINE_MINOR_VERSION >= 8

/** From 5.8 Execute's parameters are not the declared ones: here, values become const references. */
template <typename T>
using TAdjustedParam = const T&;

template <typename SignatureType, typename Mode = FNotThreadSafeDelegateMode>
class TDynamicDelegate;

template <typename ReturnType, typename... ParamTypes, typename Mode>
class TDynamicDelegate<ReturnType(ParamTypes...), Mode> : public TScriptCall<ReturnType, TAdjustedParam<ParamTypes>...>
{
};

template <typename SignatureType, typename Mode = FNotThreadSafeDelegateMode>
class TDynamicMulticastDelegate;

template <typename... ParamTypes, typename Mode>
class TDynamicMulticastDelegate<void(ParamTypes...), Mode> : public TScriptBroadcast<TAdjustedParam<ParamTypes>...>
{
};

#else

#if ENGINE_MINOR_VERSION >= 3
#define STANDIN_DYNAMIC_MODE FNotThreadSafeDelegateMode
#else
#define STANDIN_DYNAMIC_MODE FWeakObjectPtr
#endif

template <typename Mode, typename ReturnType, typename... ParamTypes>
class TBaseDynamicDelegate : public TScriptCall<ReturnType, ParamTypes...>
{
};

template <typename Mode, typename ReturnType, typename... ParamTypes>
class TBaseDynamicMulticastDelegate : public TScriptBroadcast<ParamTypes...>
{
};

#endif

/** Declarations only. */
template <typename MulticastType, typename OwnerType>
struct TSparseDynamicDelegate
{
	void Add(const FScriptDelegate& Listener);

	bool bIsBound = false;
};
