// The functor that a native delegate holds for a script's handler, and that calls it.
#pragma once

#include "HandlerSignature.h"
#include "ParameterPassing.h"
#include "ResultPassing.h"

#include "UObject/WeakObjectPtr.h"

#include <type_traits>
#include <utility>

namespace DirectDelegatePrivate
{
/**
 * Counts script reloads, which free script functions. To see that a class has another script type is not enough,
 * because after two reloads the new type may lie at the address of the old one.
 */
class FReloadCounter
{
public:
	/** Listens for as long as the event lasts. Like the binds, this needs the module to stay loaded. */
	static void Start()
	{
		static FReloadCounter Counter;
		if (auto& Event = GetReloadEvent(); !Event.IsBoundToObject(&Counter))
		{
			Event.AddRaw(&Counter, &FReloadCounter::HandleReload);
		}
	}

	static uint32 Get() { return Count; }

private:
	// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the event knows its listener by the object.
	void HandleReload(bool /*bFullReload*/) { ++Count; }

	static inline uint32 Count = 0;
};

/** An object and the name of one of its script methods. It remembers the method until scripts are reloaded. */
class FHandlerTarget
{
public:
	/** Checks the handler on behalf of a running script, and throws a script error if it cannot be used. */
	bool Set(UObject* Object, FName InName, const FHandlerSignature& InSignature)
	{
		FReloadCounter::Start();
		Owner = Object;
		UncheckedOwner = Object;
		Name = InName;
		Signature = &InSignature;

		FString Error;
		if (Owner.Get() == nullptr)
		{
			Error = TEXT("Its object is null or destroyed.");
		}
		else if (Error = Check(*Object); CheckedType == nullptr)
		{
			Error = TEXT("Its object is not of a script class.");
		}
		if (Method.Function == nullptr)
		{
			ThrowScriptError(FString("Cannot use '") + Name.ToString() + TEXT("' as a handler. ") + Error);
		}
		return Method.Function != nullptr;
	}

protected:
	/**
	 * The object on which to call Method, or null if there is to be no call. A broadcast has just made sure that the
	 * object is alive, but a single-cast delegate's Execute has not.
	 */
	FORCEINLINE UObject* FindCallee(bool bKnownAlive) const
	{
		// Nothing that the game thread may be changing is read before this test.
		if (!IsInGameThread())
		{
			LogSkipped("Its delegate was called off the game thread.");
			return nullptr;
		}
		UObject* Object = bKnownAlive ? UncheckedOwner : Owner.Get();
		if (Object == nullptr)
		{
			return nullptr;
		}
		// The last test reads the script class, which the first two show to be alive. It catches a call made in the
		// middle of a reload, before the count has risen.
		if (CheckedAtReload != FReloadCounter::Get() || Object->GetClass() != CheckedClass ||
			(ScriptClass != nullptr && ScriptClass->ScriptTypePtr != CheckedType))
		{
			CheckAfterReload(*Object);
		}
		return Method.Function != nullptr ? Object : nullptr;
	}

	FORCENOINLINE void LogSkipped(const ANSICHAR* Reason) const
	{
		LogError(FString("The script handler '") + Name.ToString() + TEXT("' was not called. ") + FString(Reason));
	}

	mutable FScriptMethod Method;

private:
	/** Finds Method, or says why it cannot. A class that a reload has replaced has no type, and that is no fault. */
	FString Check(const UObject& Object) const
	{
		CheckedAtReload = FReloadCounter::Get();
		CheckedClass = Object.GetClass();
		ScriptClass = FindScriptClass(Object);
		CheckedType = ScriptClass != nullptr ? static_cast<const asITypeInfo*>(ScriptClass->ScriptTypePtr) : nullptr;

		FString Error;
		Method = CheckedType != nullptr ? Signature->FindHandler(*CheckedType, Name, Error) : FScriptMethod();
		return Error;
	}

	FORCENOINLINE void CheckAfterReload(const UObject& Object) const
	{
		if (const FString Error = Check(Object); !Error.IsEmpty())
		{
			LogError(FString("Since the reload, the script handler '") + Name.ToString() + TEXT("' is not called. ") +
				Error);
		}
	}

	FWeakObjectPtr Owner;
	UObject* UncheckedOwner = nullptr;
	FName Name;
	const FHandlerSignature* Signature = nullptr;

	/** How things stood when Method was found. A reload may have freed what these point to. */
	mutable uint32 CheckedAtReload = 0;
	mutable const UClass* CheckedClass = nullptr;
	mutable const UASClass* ScriptClass = nullptr;
	mutable const asITypeInfo* CheckedType = nullptr;
};

/** If bMulticast, it must be added with AddWeakLambda for the same object. */
template <bool bMulticast, typename FunctionType>
class TScriptHandler;

template <bool bMulticast, typename ReturnType, typename... ParamTypes>
class TScriptHandler<bMulticast, ReturnType(ParamTypes...)> : public FHandlerTarget
{
public:
	using FResult = TResultPassing<std::remove_cv_t<ReturnType>>;

	/** One for all delegates of this kind and C++ signature. Each of their binds fills it in. */
	static FHandlerSignature& GetSignature()
	{
		static FHandlerSignature SharedSignature;
		return SharedSignature;
	}

	static const FHandlerSignature& ResolveSignature(const asIScriptEngine* Engine)
	{
		TArray<FParameter> Parameters;
		(Parameters.Add(TPassingOf<ParamTypes>::Describe()), ...);
		return GetSignature() = FHandlerSignature(Engine, FResult::Describe(), Parameters);
	}

	FORCEINLINE ReturnType operator()(ParamTypes&&... Params) const
	{
		UObject* Object = FindCallee(bMulticast);
		return Object != nullptr ? Convert(*Object, std::index_sequence_for<ParamTypes...>(), Params...)
								 : FResult::GetDefault();
	}

private:
	/** The converters are temporaries, so they copy changes back after Call has returned. */
	template <std::size_t... Indices>
	FORCEINLINE auto Convert(UObject& Object, std::index_sequence<Indices...>, ParamTypes&... Params) const
	{
		return Call(Object, Method, typename TPassingOf<ParamTypes>::FToScript(Params, Method.GetPassing(Indices))...);
	}

	/**
	 * A handler that removes itself destroys this functor while it runs. So the method is a copy, and no member is
	 * touched once the script has started.
	 */
	FORCEINLINE auto Call(
		UObject& Object, const FScriptMethod Callee, typename TPassingOf<ParamTypes>::FToScript&&... Arguments) const
	{
		if (!(Arguments.IsUsable() && ...))
		{
			LogSkipped("An argument is a null pointer to a struct that has no default constructor.");
			return FResult::GetDefault();
		}

		const FAngelscriptGameThreadScopeWorldContext WorldScope(&Object);
		const FContextScope ContextScope(*Callee.Function);
		asCContext& Context = ContextScope.Get();
		if (Context.Prepare(Callee.Function) < 0)
		{
			return FResult::GetDefault();
		}
		// The method came from the object's own script class, so it is the final override already.
		Context.m_executeVirtualCall = false;
		Context.SetObject(&Object);
		[[maybe_unused]] asUINT Index = 0;
		(Arguments.Pass(Context, Index++), ...);

		// The plugin reports a script exception itself.
		return Context.Execute() == asEXECUTION_FINISHED ? FResult::Read(Context, Callee) : FResult::GetDefault();
	}
};
} // namespace DirectDelegatePrivate
