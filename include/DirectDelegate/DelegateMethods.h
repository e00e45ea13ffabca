// The methods that a script can call on a delegate, and the binds that register them.
#pragma once

#include "PluginApi.h"
#include "ScriptHandler.h"

#include <type_traits>

// Engines before 5.5 do not have these bases, and then the overloads that name them are never chosen.
template <typename SignatureType, typename UserPolicy>
class TDelegateRegistration;
template <typename SignatureType, typename UserPolicy>
class TMulticastDelegateRegistration;

namespace DirectDelegatePrivate
{
template <typename SignatureType, bool bInMulticast, bool bInCallable>
struct TShape
{
	using FSignature = SignatureType;
	static constexpr bool bMulticast = bInMulticast;

	/** False for a registration base, which is how the engine hands out a delegate that others may only listen to. */
	static constexpr bool bCallable = bInCallable;
};

// Overloads, not specializations, so that a class derived from a delegate (an event) is recognised too.
template <typename SignatureType, typename PolicyType>
TShape<SignatureType, false, true> FindShape(const TDelegate<SignatureType, PolicyType>*);
template <typename SignatureType, typename PolicyType>
TShape<SignatureType, false, false> FindShape(const TDelegateRegistration<SignatureType, PolicyType>*);
template <typename SignatureType, typename PolicyType>
TShape<SignatureType, true, true> FindShape(const TMulticastDelegate<SignatureType, PolicyType>*);
template <typename SignatureType, typename PolicyType>
TShape<SignatureType, true, false> FindShape(const TMulticastDelegateRegistration<SignatureType, PolicyType>*);
TShape<void, false, false> FindShape(const void*);

/** Throws a script error if the calling script runs on a thread where it would race with the game. */
inline bool CheckThread()
{
	if (FManager::CanUseGameThreadData())
	{
		return true;
	}
	ThrowScriptError(TEXT("A script can use a native delegate only on the game thread."));
	return false;
}

/** Throws a script error if a script is about to remove the listeners of a C++ object from a listen-only delegate. */
inline bool CheckIsScriptObject(const UObject& Object)
{
	if (FindScriptClass(Object) != nullptr)
	{
		return true;
	}
	ThrowScriptError(
		TEXT("This delegate is listen-only, so a script can remove only the listeners of script objects."));
	return false;
}

template <typename NativeType, bool bMulticast, typename SignatureType>
struct TMethods;

template <typename NativeType, bool bMulticast, typename ReturnType, typename... ParamTypes>
struct TMethods<NativeType, bMulticast, ReturnType(ParamTypes...)>
{
	using FHandler = TScriptHandler<bMulticast, ReturnType(ParamTypes...)>;
	using FResult = typename FHandler::FResult;
	using FScriptResult = typename FResult::FScriptValue;

	static bool IsBound(const NativeType& Self) { return CheckThread() && Self.IsBound(); }

	static bool IsBoundToObject(const NativeType& Self, const UObject* Object)
	{
		return CheckThread() && Object != nullptr && Self.IsBoundToObject(Object);
	}

	// Multicast.

	static FDelegateHandle Add(NativeType& Self, UObject* Object, const FName& Function)
	{
		FHandler Handler;
		return CheckThread() && Handler.Set(Object, Function, FHandler::GetSignature())
			? Self.AddWeakLambda(Object, Handler)
			: FDelegateHandle();
	}

	static bool Remove(NativeType& Self, FDelegateHandle Handle) { return CheckThread() && Self.Remove(Handle); }

	static int32 RemoveAll(NativeType& Self, const UObject* Object)
	{
		return CheckThread() && Object != nullptr ? static_cast<int32>(Self.RemoveAll(Object)) : 0;
	}

	static int32 RemoveAllOfScriptObject(NativeType& Self, const UObject* Object)
	{
		return Object != nullptr && CheckIsScriptObject(*Object) ? RemoveAll(Self, Object) : 0;
	}

	static void Clear(NativeType& Self)
	{
		if (CheckThread())
		{
			Self.Clear();
		}
	}

	static void Broadcast(const NativeType& Self, typename TPassingOf<ParamTypes>::FScriptValue... Values)
	{
		[&Self](auto&&... Arguments)
		{
			if (CheckCall(Arguments...))
			{
				Self.Broadcast(Arguments.Get()...);
			}
		}(typename TPassingOf<ParamTypes>::FFromScript(Values)...);
	}

	// Single-cast.

	static void Bind(NativeType& Self, UObject* Object, const FName& Function)
	{
		if (FHandler Handler; CheckThread() && Handler.Set(Object, Function, FHandler::GetSignature()))
		{
			Self.BindWeakLambda(Object, Handler);
		}
	}

	static void BindIfFree(NativeType& Self, UObject* Object, const FName& Function)
	{
		if (!CheckThread())
		{
			return;
		}
		if (Self.IsBound() && !Self.IsBoundToObject(Object))
		{
			ThrowScriptError(TEXT("This delegate is listen-only, and something else is bound to it already."));
			return;
		}
		Bind(Self, Object, Function);
	}

	static void Unbind(NativeType& Self)
	{
		if (CheckThread())
		{
			Self.Unbind();
		}
	}

	static void UnbindScriptObject(NativeType& Self, const UObject* Object)
	{
		if (IsBoundToObject(Self, Object) && CheckIsScriptObject(*Object))
		{
			Self.Unbind();
		}
	}

	static FScriptResult Execute(const NativeType& Self, typename TPassingOf<ParamTypes>::FScriptValue... Values)
	{
		return [&Self](auto&&... Arguments) -> FScriptResult
		{
			if (!CheckCall(Arguments...) || !CheckIsBound(Self))
			{
				return TResultPassing<FScriptResult>::GetDefault();
			}
			if constexpr (bIsEnum<std::remove_cv_t<ReturnType>>)
			{
				return ToStored(Self.Execute(Arguments.Get()...));
			}
			else
			{
				return Self.Execute(Arguments.Get()...);
			}
		}(typename TPassingOf<ParamTypes>::FFromScript(Values)...);
	}

	static bool ExecuteIfBound(const NativeType& Self, typename TPassingOf<ParamTypes>::FScriptValue... Values)
	{
		if (!IsBound(Self))
		{
			return false;
		}
		Execute(Self, Values...);
		return true;
	}

	static void Construct(NativeType* Address) { new (Address) NativeType(); }

	static void ConstructBound(NativeType* Address, UObject* Object, const FName& Function)
	{
		Bind(*new (Address) NativeType(), Object, Function);
	}

	static void ConstructCopy(NativeType* Address, const NativeType& Other)
	{
		Assign(*new (Address) NativeType(), Other);
	}

	static NativeType& Assign(NativeType& Self, const NativeType& Other)
	{
		if (CheckThread() && &Self != &Other)
		{
			Self = Other;
		}
		return Self;
	}

	static void Destruct(NativeType* Self) { Self->~NativeType(); }

private:
	template <typename... ConverterTypes>
	static bool CheckCall(const ConverterTypes&... Arguments)
	{
		if (!(Arguments.IsUsable() && ...))
		{
			ThrowScriptError(TEXT("An argument is null, but C++ takes that object by reference."));
			return false;
		}
		return CheckThread();
	}

	static bool CheckIsBound(const NativeType& Self)
	{
		if (Self.IsBound())
		{
			return true;
		}
		ThrowScriptError(TEXT("Execute was called on a delegate that is not bound. Ask IsBound first."));
		return false;
	}
};

// clang-format off

/** A multicast delegate gets no constructor and no assignment, so that a script cannot listen to a copy. */
template <typename MethodsType, bool bListenOnly>
void BindMulticastMethods(FAngelscriptBinds& Binds)
{
	Binds.Method("FDelegateHandle Add(UObject Object, const FName& Function)", &MethodsType::Add)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Calls the object's script method on each broadcast, for as long as the object lives. Returns the handle for Remove.")
	Binds.Method("bool Remove(FDelegateHandle Handle)", &MethodsType::Remove)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Removes one listener, and returns whether it was there.")
	Binds.Method("int RemoveAll(const UObject Object)", bListenOnly ? &MethodsType::RemoveAllOfScriptObject : &MethodsType::RemoveAll)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Removes every listener that belongs to Object, and returns how many were removed.")
	if constexpr (!bListenOnly)
	{
		Binds.Method("void Clear()", &MethodsType::Clear)
			DIRECT_DELEGATE_PRIVATE_DOCUMENT("Removes every listener, those added by C++ too.")
	}
}

template <typename MethodsType, bool bListenOnly>
void BindSingleCastMethods(FAngelscriptBinds& Binds, [[maybe_unused]] const FString& Name)
{
	if constexpr (bListenOnly)
	{
		Binds.Method("void Bind(UObject Object, const FName& Function)", &MethodsType::BindIfFree)
			DIRECT_DELEGATE_PRIVATE_DOCUMENT("Binds the object's script method, for as long as the object lives. Nothing else may be bound.")
		Binds.Method("void Unbind(const UObject Object)", &MethodsType::UnbindScriptObject)
			DIRECT_DELEGATE_PRIVATE_DOCUMENT("Removes the binding if it belongs to Object.")
	}
	else
	{
		Binds.Method("void Bind(UObject Object, const FName& Function)", &MethodsType::Bind)
			DIRECT_DELEGATE_PRIVATE_DOCUMENT("Replaces the binding with the object's script method, for as long as the object lives.")
		Binds.Method("void Unbind()", &MethodsType::Unbind)
			DIRECT_DELEGATE_PRIVATE_DOCUMENT("Removes the binding, whether a script or C++ made it.")
		Binds.Method(Name + TEXT("& opAssign(const ") + Name + TEXT("& Other)"), &MethodsType::Assign)
			DIRECT_DELEGATE_PRIVATE_DOCUMENT("Replaces the binding with a copy of Other's.")
	}
}

/** Lets a script make a single-cast delegate of its own, to hand to C++. */
template <typename MethodsType>
void BindSingleCastConstructors(FAngelscriptBinds& Binds, const FString& Name)
{
	Binds.Constructor("void f()", &MethodsType::Construct)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Makes a delegate that is not bound.")
	Binds.Constructor("void f(UObject Object, const FName& Function)", &MethodsType::ConstructBound)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Makes a delegate that is bound to the object's script method.")
	Binds.Constructor(FString("void f(const ") + Name + TEXT("& Other)"), &MethodsType::ConstructCopy)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Makes a separate delegate with the same binding as Other.")
}

template <typename MethodsType, bool bMulticast, bool bReturnsVoid>
void BindCallMethods(FAngelscriptBinds& Binds, const FHandlerSignature& Signature)
{
	if constexpr (bMulticast)
	{
		Binds.Method(Signature.SpellBind(TEXT("Broadcast")), &MethodsType::Broadcast)
			DIRECT_DELEGATE_PRIVATE_DOCUMENT("Calls every listener.")
	}
	else
	{
		Binds.Method(Signature.SpellBind(TEXT("Execute")), &MethodsType::Execute)
			DIRECT_DELEGATE_PRIVATE_DOCUMENT("Calls the bound function. It is an error if there is none.")
		if constexpr (bReturnsVoid)
		{
			Binds.Method(Signature.SpellBind(TEXT("ExecuteIfBound"), TEXT("bool")), &MethodsType::ExecuteIfBound)
				DIRECT_DELEGATE_PRIVATE_DOCUMENT("Calls the bound function, and returns whether there was one.")
		}
	}
}

template <typename NativeType, typename ShapeType, bool bListenOnly, typename ReturnType, typename... ParamTypes>
void BindMethods(FAngelscriptBinds& Binds, const FString& Name)
{
	using FMethods = TMethods<NativeType, ShapeType::bMulticast, ReturnType(ParamTypes...)>;

	const FHandlerSignature& Signature = FMethods::FHandler::ResolveSignature(FindScriptEngine(Binds));
	if (!Signature.GetProblem().IsEmpty())
	{
		LogError(FString("Scripts cannot listen to or call the delegate ") + Name + TEXT(". ") + Signature.GetProblem());
	}
	else if constexpr (!bListenOnly && (CanScriptPass<ParamTypes>() && ...))
	{
		// These are left out if they would name an unknown type, because a refused bind harms unrelated script calls.
		BindCallMethods<FMethods, ShapeType::bMulticast, std::is_void_v<ReturnType>>(Binds, Signature);
	}

	Binds.Method("bool IsBound() const no_discard", &FMethods::IsBound)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Whether anything is bound.")
	Binds.Method("bool IsBoundToObject(const UObject Object) const no_discard", &FMethods::IsBoundToObject)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Whether anything that belongs to Object is bound.")
	if constexpr (ShapeType::bMulticast)
	{
		BindMulticastMethods<FMethods, bListenOnly>(Binds);
	}
	else
	{
		BindSingleCastMethods<FMethods, bListenOnly>(Binds, Name);
	}

	// Only the engine can make or destroy a registration base.
	if constexpr (ShapeType::bCallable)
	{
		Binds.Destructor("void f()", &FMethods::Destruct);
		if constexpr (!ShapeType::bMulticast)
		{
			BindSingleCastConstructors<FMethods>(Binds, Name);
		}
	}
}

// clang-format on

/** Takes the signature apart, and stops here if a script could not handle it. */
template <typename NativeType, typename ShapeType, bool bListenOnly, typename ReturnType, typename... ParamTypes>
void BindSignature(
	[[maybe_unused]] FAngelscriptBinds& Binds, [[maybe_unused]] const FString& Name, TChoice<ReturnType(ParamTypes...)>)
{
	static_assert(sizeof...(ParamTypes) <= MaxParameters, "A direct delegate can have at most 16 parameters.");
	static_assert(CanScriptReturn<ReturnType>(),
		"A handler can return a UObject pointer, or a value that can be default-constructed and copied. It cannot return a reference or another pointer.");
	if constexpr (CanScriptReturn<ReturnType>())
	{
		BindMethods<NativeType, ShapeType, bListenOnly, ReturnType, ParamTypes...>(Binds, Name);
	}
}

/** Registers everything but the type itself, whose binder is Binds and whose script name is Name. */
template <typename NativeType, bool bListenOnly>
void BindDelegate([[maybe_unused]] FAngelscriptBinds& Binds, [[maybe_unused]] const ANSICHAR* Name)
{
	using FShape = decltype(DirectDelegatePrivate::FindShape(static_cast<NativeType*>(nullptr)));
	constexpr bool bIsNativeDelegate = !std::is_void_v<typename FShape::FSignature>;
	static_assert(bIsNativeDelegate,
		"The second argument of DIRECT_DELEGATE must be a native delegate type. Scripts can use a dynamic one as it is.");
	if constexpr (bIsNativeDelegate)
	{
		BindSignature<NativeType, FShape, (bListenOnly || !FShape::bCallable)>(
			Binds, FString(Name), TChoice<typename FShape::FSignature>());
	}
}
} // namespace DirectDelegatePrivate
