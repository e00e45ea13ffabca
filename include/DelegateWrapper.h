// Lets Angelscript use one of Unreal's native delegates through a twin: a dynamic delegate with the same parameters.
// DirectDelegate.h does the same job without a twin. For a native delegate
//
//     DECLARE_MULTICAST_DELEGATE_OneParam(FOnCharge, float);
//
// declare the twin, which is always single-cast, and the wrapper, FOnChargeWrapper, in a header that includes its own
// .generated.h:
//
//     UDELEGATE()
//     DECLARE_DYNAMIC_DELEGATE_OneParam(FOnCharge_Dynamic, float, Level);
//     MULTICAST_DELEGATE_WRAPPER_OneParam(FOnCharge, float, Level);
//
// UDELEGATE() makes UnrealHeaderTool read a header that has nothing else reflected in it. Keep the semicolon after the
// wrapper: the compiler does not need it, but without it UnrealHeaderTool skips the next declaration. The twin's
// parameters must be types that a UPROPERTY can have, under their own names and not through an alias.
//
// Register the wrapper in one .cpp, giving each parameter's script type last, and bind a method that returns it:
//
//     #include "AngelscriptBinds.h"
//     #include "AngelscriptDocs.h"
//
//     DELEGATE_WRAPPER_REGISTER_HANDLE(); // Multicast wrappers need FDelegateHandle.
//     MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FOnCharge, float, Level, float32);
//
//     Weapon.Method("FOnChargeWrapper OnCharge()", [](UWeapon* Self) { return FOnChargeWrapper(Self->Charged); });
//
// The module's Build.cs must depend on the plugin's module, AngelscriptCode or AngelscriptRuntime:
//
//     PrivateDependencyModuleNames.Add("AngelscriptCode");
//
// A wrapper only points at its delegate. One that points at a value in a TMap dangles once the map grows, so use it at
// once and do not store it.
//
// For a single-cast delegate leave out MULTICAST_. The manual is docs/delegate-wrapper.md in the bindcheck project.
#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "UObject/WeakObjectPtr.h"

/** Define as 1 for a fork whose FAngelscriptBinds::FBind must be given a leading FName. */
#ifndef DELEGATE_WRAPPER_NAMED_BINDS
#define DELEGATE_WRAPPER_NAMED_BINDS 0
#endif

// The newer binder, whose binds are FAngelscriptBind objects with a phase, is known by its lack of
// SCRIPT_BIND_DOCUMENTATION. Only a plugin with AngelscriptEngine.h can have it, so only there is that looked for.
#if __has_include("AngelscriptEngine.h")
#include "AngelscriptDocs.h"
#endif
#if __has_include("AngelscriptEngine.h") && !defined(SCRIPT_BIND_DOCUMENTATION)
#define DELEGATE_WRAPPER_PRIVATE_NEWER_BINDER 1
#else
#define DELEGATE_WRAPPER_PRIVATE_NEWER_BINDER 0
#endif

// The bases that can be listened to but not called. Engines before 5.5 do not have them, and then the overloads that
// name them are never chosen.
template <typename SignatureType, typename UserPolicy>
class TDelegateRegistration;
template <typename SignatureType, typename UserPolicy>
class TMulticastDelegateRegistration;

namespace DelegateWrapperPrivate
{
template <typename A, typename B>
inline constexpr bool bSame = false;
template <typename A>
inline constexpr bool bSame<A, A> = true;

template <bool bFirst, typename FirstType, typename SecondType>
struct TPick
{
	using Type = FirstType;
};
template <typename FirstType, typename SecondType>
struct TPick<false, FirstType, SecondType>
{
	using Type = SecondType;
};

template <typename T>
struct TNamed
{
	using Type = T;
};

/** Has a Type only if A and B are the same. */
template <typename A, typename B>
struct TIfSame
{
};
template <typename A>
struct TIfSame<A, A>
{
	using Type = void;
};

enum class EKind
{
	SingleCast,
	Multicast,
	/** Not a native delegate, or one that returns a value. */
	Unsupported,
};

template <EKind InKind, typename SignatureType>
struct TShape
{
	static constexpr EKind Kind = InKind;
	using FSignature = SignatureType;
};

// Overloads, not specializations, so that a class derived from a delegate (an event) is recognised too.
template <typename... ParamTypes, typename PolicyType>
TShape<EKind::SingleCast, void(ParamTypes...)> FindShape(const TDelegate<void(ParamTypes...), PolicyType>*);
template <typename... ParamTypes, typename PolicyType>
TShape<EKind::Multicast, void(ParamTypes...)> FindShape(const TMulticastDelegate<void(ParamTypes...), PolicyType>*);
template <typename... ParamTypes, typename PolicyType>
TShape<EKind::SingleCast, void(ParamTypes...)> FindShape(const TDelegateRegistration<void(ParamTypes...), PolicyType>*);
template <typename... ParamTypes, typename PolicyType>
TShape<EKind::Multicast, void(ParamTypes...)> FindShape(
	const TMulticastDelegateRegistration<void(ParamTypes...), PolicyType>*);
TShape<EKind::Unsupported, void> FindShape(const void*);

/** A delegate's registration base, or the delegate itself in an engine that has none. */
template <typename NativeType>
struct TRegistrationOf
{
	template <typename SignatureType, typename PolicyType>
	static TNamed<TDelegateRegistration<SignatureType, PolicyType>> Find(
		const TDelegateRegistration<SignatureType, PolicyType>*);
	template <typename SignatureType, typename PolicyType>
	static TNamed<TMulticastDelegateRegistration<SignatureType, PolicyType>> Find(
		const TMulticastDelegateRegistration<SignatureType, PolicyType>*);
	static TNamed<NativeType> Find(const void*);

	using Type = typename decltype(Find(static_cast<NativeType*>(nullptr)))::Type;
};

template <typename T>
inline constexpr bool bIsRegistration = false;
template <typename SignatureType, typename PolicyType>
inline constexpr bool bIsRegistration<TDelegateRegistration<SignatureType, PolicyType>> = true;
template <typename SignatureType, typename PolicyType>
inline constexpr bool bIsRegistration<TMulticastDelegateRegistration<SignatureType, PolicyType>> = true;

template <typename NativeType>
using TShapeOf = decltype(DelegateWrapperPrivate::FindShape(static_cast<NativeType*>(nullptr)));

/** Whether a name, as written, is free of "::". */
constexpr bool IsUnqualified(const char* Name)
{
	return *Name == '\0' || (*Name != ':' && IsUnqualified(Name + 1));
}

/**
 * What both kinds of wrapper share. One that disagrees with its native delegate has failed a static_assert already, so
 * it points at FallbackType instead, which keeps the compiler from piling further errors on top.
 */
template <EKind InKind, typename NativeType, typename FallbackType, typename... ParamTypes>
class TWrapperBase
{
public:
	using FSignature = void(ParamTypes...);
	static constexpr EKind Kind = InKind;
	static constexpr bool bRightKind = TShapeOf<NativeType>::Kind == Kind;
	static constexpr bool bMatchesNative = bRightKind && bSame<typename TShapeOf<NativeType>::FSignature, FSignature>;

	using FTarget = typename TPick<bMatchesNative, NativeType, FallbackType>::Type;
	using FRegistration = typename TRegistrationOf<FTarget>::Type;

	TWrapperBase() = default;

	/** Implicit, so that a function can return the native delegate as its wrapper. It must outlive the wrapper. */
	TWrapperBase(NativeType& InNative) : TWrapperBase(&InNative) {}

	/** A null pointer, such as TMap::Find can give, makes a null wrapper. */
	TWrapperBase([[maybe_unused]] NativeType* InNative)
	{
		if constexpr (bMatchesNative)
		{
			Registration = Native = InNative;
		}
	}

	/**
	 * From the registration base that an accessor such as UWorld::OnTickFlush returns. This wrapper cannot call the
	 * delegate. Only the base itself is taken, or another event with the same parameters would convert too.
	 */
	template <typename BaseType, typename = typename TIfSame<BaseType, FRegistration>::Type>
	TWrapperBase(BaseType& InRegistration) : Registration(&InRegistration)
	{
	}

	template <typename BaseType, typename = typename TIfSame<BaseType, FRegistration>::Type>
	TWrapperBase(BaseType* InRegistration) : Registration(InRegistration)
	{
	}

	bool IsBound() const { return Registration != nullptr && Registration->IsBound(); }
	bool IsBoundToObject(const UObject* InObject) const
	{
		return Registration != nullptr && Registration->IsBoundToObject(InObject);
	}

protected:
	static constexpr bool bEverCallable = !bIsRegistration<FTarget>;

	/** Whether there is a delegate that may be called. To try with only a registration base is a mistake. */
	bool CheckCanCall() const
	{
		return Registration != nullptr &&
			ensureMsgf(bEverCallable && Native != nullptr,
				TEXT("A wrapper of a registration base can listen to its delegate, but cannot call it."));
	}

	/** The object that owns the callback, or null if there is nothing to bind or nothing to bind it to. */
	template <typename DynamicType>
	const UObject* FindCallbackOwner(const DynamicType& InCallback) const
	{
		return Registration != nullptr && InCallback.IsBound() ? InCallback.GetUObject() : nullptr;
	}

	template <typename DynamicType>
	static auto MakeBridge([[maybe_unused]] const DynamicType& InCallback)
	{
		if constexpr (bMatchesNative)
		{
			return [InCallback](ParamTypes... InParams) { InCallback.ExecuteIfBound(InParams...); };
		}
		else
		{
			return [](ParamTypes...) {};
		}
	}

	/** Both point at the same delegate, but Native is null if the wrapper was made from the registration base. */
	FTarget* Native = nullptr;
	FRegistration* Registration = nullptr;
};

template <typename NativeType, typename DynamicType, typename... ParamTypes>
class TSingleCastWrapper
	: public TWrapperBase<EKind::SingleCast, NativeType, TDelegate<void(ParamTypes...)>, ParamTypes...>
{
public:
	using TWrapperBase<EKind::SingleCast, NativeType, TDelegate<void(ParamTypes...)>, ParamTypes...>::TWrapperBase;

	/** Replaces the current binding, unless the callback is unbound. */
	void BindDynamicDelegate(const DynamicType& InCallback) const
	{
		if (const UObject* CallbackOwner = this->FindCallbackOwner(InCallback))
		{
			this->Registration->BindWeakLambda(CallbackOwner, this->MakeBridge(InCallback));
		}
	}

	bool ExecuteIfBound([[maybe_unused]] ParamTypes... InParams) const
	{
		if (this->CheckCanCall())
		{
			if constexpr (TSingleCastWrapper::bEverCallable)
			{
				return this->Native->ExecuteIfBound(static_cast<ParamTypes&&>(InParams)...);
			}
		}
		return false;
	}

	void Unbind() const
	{
		if (this->Registration != nullptr)
		{
			this->Registration->Unbind();
		}
	}
};

template <typename NativeType, typename DynamicType, typename... ParamTypes>
class TMulticastWrapper
	: public TWrapperBase<EKind::Multicast, NativeType, TMulticastDelegate<void(ParamTypes...)>, ParamTypes...>
{
public:
	using TWrapperBase<EKind::Multicast, NativeType, TMulticastDelegate<void(ParamTypes...)>,
		ParamTypes...>::TWrapperBase;

	/** Adds the callback for as long as its object lives. An unbound callback gives an empty handle. */
	FDelegateHandle AddDynamicDelegate(const DynamicType& InCallback) const
	{
		if (const UObject* CallbackOwner = this->FindCallbackOwner(InCallback))
		{
			return this->Registration->AddWeakLambda(CallbackOwner, this->MakeBridge(InCallback));
		}
		return FDelegateHandle();
	}

	void Broadcast([[maybe_unused]] ParamTypes... InParams) const
	{
		if (this->CheckCanCall())
		{
			if constexpr (TMulticastWrapper::bEverCallable)
			{
				this->Native->Broadcast(static_cast<ParamTypes&&>(InParams)...);
			}
		}
	}

	bool Remove(FDelegateHandle InHandle) const
	{
		return this->Registration != nullptr && this->Registration->Remove(InHandle);
	}

	int32 RemoveAll(const UObject* InObject) const
	{
		return this->Registration != nullptr ? static_cast<int32>(this->Registration->RemoveAll(InObject)) : 0;
	}

	void Clear() const
	{
		if (this->Registration != nullptr)
		{
			this->Registration->Clear();
		}
	}
};

/** One bit for each of a script's parameters, from the lowest, which is set for a reference. */
constexpr uint32 FindReferences(const char* ScriptParams)
{
	uint32 References = 0;
	uint32 Bit = 1;
	for (int32 Depth = 0; *ScriptParams != '\0'; ++ScriptParams)
	{
		Depth += *ScriptParams == '<' ? 1 : *ScriptParams == '>' ? -1 : 0;
		References |= Depth == 0 && *ScriptParams == '&' ? Bit : 0;
		Bit <<= Depth == 0 && *ScriptParams == ',' ? 1 : 0;
	}
	return References;
}

/** The type in which a parameter arrives, if the script declares it as a reference, or else as a value. */
template <typename T, bool bReference>
struct TFromScript : TPick<bReference, const T&, T>
{
};

template <typename T>
struct TFromScript<T&&, true> : TNamed<T&&>
{
};

template <typename T>
struct TFromScript<T*, true> : TNamed<T*>
{
};

template <typename T>
struct TFromScript<const T&, false>
{
	/** A script's UObject is an address already. */
	static TNamed<const T&> Find(const UObject*);
	static TNamed<T> Find(const void*);

	using Type = typename decltype(Find(static_cast<T*>(nullptr)))::Type;
};

/**
 * Calls a wrapper with arguments that are passed just as the script declares them. The editor would adapt a value to a
 * reference and back, but the C++ that the static JIT generates for a packaged game does not.
 */
template <typename WrapperType, uint32 References, typename SignatureType, typename... ParamTypes>
struct TScriptCall
{
	static bool ExecuteIfBound(const WrapperType& Self, ParamTypes... InParams)
	{
		return Self.ExecuteIfBound(static_cast<ParamTypes&&>(InParams)...);
	}

	static void Broadcast(const WrapperType& Self, ParamTypes... InParams)
	{
		Self.Broadcast(static_cast<ParamTypes&&>(InParams)...);
	}
};

template <typename WrapperType, uint32 References, typename NextType, typename... LaterTypes, typename... ParamTypes>
struct TScriptCall<WrapperType, References, void(NextType, LaterTypes...), ParamTypes...>
	: TScriptCall<WrapperType, (References >> 1), void(LaterTypes...), ParamTypes...,
		  typename TFromScript<NextType, (References & 1) != 0>::Type>
{
};

/** Whether a BIND repeats its wrapper's types. True too where another static_assert names the cause. */
template <typename WrapperType, EKind Kind, typename SignatureType>
inline constexpr bool bBindMatches =
	WrapperType::Kind != Kind || !WrapperType::bMatchesNative || bSame<typename WrapperType::FSignature, SignatureType>;

/**
 * Tells the fork how to store a wrapper or a handle, which a TArray or a script struct needs to know. Both are plain
 * bytes with no padding, and null when zeroed. BaseType and UsageType are FAngelscriptType and FAngelscriptTypeUsage,
 * which only a file with a BIND has to include.
 */
template <typename BaseType, typename UsageType>
class TTypeEntry : public BaseType
{
public:
	TTypeEntry(const ANSICHAR* InName, int32 InSize) : Name(InName), Size(InSize) {}

	using BaseType::GetAngelscriptTypeName;
	FString GetAngelscriptTypeName() const override { return Name; }
	int32 GetValueSize(const UsageType&) const override { return Size; }
	int32 GetValueAlignment(const UsageType&) const override { return alignof(uint64); }
	bool CanQueryPropertyType() const override { return false; }
	bool NeverRequiresGC(const UsageType&) const override { return true; }

	bool CanConstruct(const UsageType&) const override { return true; }
	void ConstructValue(const UsageType&, void* Address) const override { FMemory::Memzero(Address, Size); }
	bool CanDestruct(const UsageType&) const override { return true; }
	bool NeedDestruct(const UsageType&) const override { return false; }

	bool CanCopy(const UsageType&) const override { return true; }
	void CopyValue(const UsageType&, void* Source, void* Target) const override
	{
		FMemory::Memmove(Target, Source, Size);
	}
	bool CanCompare(const UsageType&) const override { return true; }
	bool IsValueEqual(const UsageType&, void* Left, void* Right) const override
	{
		return FMemory::Memcmp(Left, Right, Size) == 0;
	}

private:
	FString Name;
	int32 Size;
};
} // namespace DelegateWrapperPrivate

// clang-format off

// The macros' shared bodies. Locals carry a long prefix so that they can neither shadow nor hide a user's name.

// The variadic argument is the twin, then the parameter types.
#define DELEGATE_WRAPPER_PRIVATE_STRUCT(Name, Template, KindAdvice, ...) \
	struct Name##Wrapper : ::DelegateWrapperPrivate::Template<Name, __VA_ARGS__> \
	{ \
		using Template::Template; \
	}; \
	static_assert(Name##Wrapper::bRightKind, #Name " " KindAdvice); \
	static_assert(!Name##Wrapper::bRightKind || Name##Wrapper::bMatchesNative, \
		"The parameter types of " #Name "Wrapper differ from those of the native delegate " #Name \
		". List the same types in the same order.");

#define DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, ...) \
	DELEGATE_WRAPPER_PRIVATE_STRUCT(Name, TSingleCastWrapper, \
		"is not a native single-cast delegate that returns void. A multicast one needs MULTICAST_DELEGATE_WRAPPER.", \
		__VA_ARGS__)

#define DELEGATE_WRAPPER_PRIVATE_MULTI(Name, ...) \
	DELEGATE_WRAPPER_PRIVATE_STRUCT(Name, TMulticastWrapper, \
		"is not a native multicast delegate. A single-cast one needs DELEGATE_WRAPPER.", __VA_ARGS__)

// One parameter of a script declaration, as adjacent literals. A name that only Angelscript reserves gains an
// underscore, or the declaration would be refused: its macro below shifts "_" into second place.
#define DELEGATE_WRAPPER_PRIVATE_PARAM(Name, ...) \
	#__VA_ARGS__ " " #Name DELEGATE_WRAPPER_PRIVATE_SECOND(DELEGATE_WRAPPER_PRIVATE_WORD_##Name, "", ~)
#define DELEGATE_WRAPPER_PRIVATE_SECOND(...) DELEGATE_WRAPPER_PRIVATE_RESCAN(DELEGATE_WRAPPER_PRIVATE_PICK(__VA_ARGS__))
#define DELEGATE_WRAPPER_PRIVATE_PICK(First, Second, ...) Second
// MSVC's traditional preprocessor splits __VA_ARGS__ only on a second scan.
#define DELEGATE_WRAPPER_PRIVATE_RESCAN(Tokens) Tokens
#define DELEGATE_WRAPPER_PRIVATE_WORD_access ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_Cast ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_fallthrough ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_import ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_in ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_inout ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_local ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_mixin ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_out ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_unresolved_object ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_float32 ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_float64 ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_int8 ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_int16 ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_int32 ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_int64 ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_uint ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_uint8 ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_uint16 ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_uint32 ~, "_"
#define DELEGATE_WRAPPER_PRIVATE_WORD_uint64 ~, "_"

// What differs between the two binders:
//
//     FBIND Variable(WHEN(Name, Order, Phase) { ... });  declares a bind. WHEN ends with the head of its lambda.
//     ROOT(ValueClass)                                   is that function of the binder, inside the lambda.
//     Binds.Method(...) FINISH(bNoDiscard, "Text")       marks and documents a method, and ends the statement.
#if DELEGATE_WRAPPER_PRIVATE_NEWER_BINDER

#define DELEGATE_WRAPPER_PRIVATE_FBIND FAngelscriptBind
#define DELEGATE_WRAPPER_PRIVATE_WHEN(BindName, Order, Phase) \
	TEXT("DelegateWrapper." BindName), EAngelscriptBindPhase::Phase, [](FAngelscriptBinds& DelegateWrapperRoot)
#define DELEGATE_WRAPPER_PRIVATE_ROOT(Function) DelegateWrapperRoot.Function##ForTarget
#define DELEGATE_WRAPPER_PRIVATE_REGISTER_TYPE DelegateWrapperRoot.RegisterTypeForTarget
#define DELEGATE_WRAPPER_PRIVATE_FINISH(bNoDiscard, Text) DELEGATE_WRAPPER_PRIVATE_MARK_##bNoDiscard.Documentation(TEXT(Text));
#define DELEGATE_WRAPPER_PRIVATE_MARK_true .NoDiscard()
#define DELEGATE_WRAPPER_PRIVATE_MARK_false

// Each phase has its own bind. With the other binder the statements just go on.
#define DELEGATE_WRAPPER_PRIVATE_NEXT_PHASE(Specifiers, Variable, BindName, Phase) \
	}); \
	AS_FORCE_LINK Specifiers FAngelscriptBind Variable(DELEGATE_WRAPPER_PRIVATE_WHEN(BindName, 0, Phase) \
	{

#else

#define DELEGATE_WRAPPER_PRIVATE_FBIND FAngelscriptBinds::FBind
#if DELEGATE_WRAPPER_NAMED_BINDS
#define DELEGATE_WRAPPER_PRIVATE_WHEN(BindName, Order, Phase) FName(BindName), Order, []
#else
#define DELEGATE_WRAPPER_PRIVATE_WHEN(BindName, Order, Phase) Order, []
#endif
#define DELEGATE_WRAPPER_PRIVATE_ROOT(Function) FAngelscriptBinds::Function
#define DELEGATE_WRAPPER_PRIVATE_REGISTER_TYPE FAngelscriptType::Register
#define DELEGATE_WRAPPER_PRIVATE_FINISH(bNoDiscard, Text) \
	; FAngelscriptBinds::SetPreviousBindNoDiscard(bNoDiscard); SCRIPT_BIND_DOCUMENTATION(Text)
#define DELEGATE_WRAPPER_PRIVATE_NEXT_PHASE(Specifiers, Variable, BindName, Phase)

#endif

#define DELEGATE_WRAPPER_PRIVATE_TYPE_ENTRY(ScriptName, Type) \
	DELEGATE_WRAPPER_PRIVATE_REGISTER_TYPE( \
		MakeShared<::DelegateWrapperPrivate::TTypeEntry<FAngelscriptType, FAngelscriptTypeUsage>>( \
			ScriptName, static_cast<int32>(sizeof(Type))));

// The flags of a type that needs no destructor or copy constructor.
#define DELEGATE_WRAPPER_PRIVATE_POD_FLAGS \
	FBindFlags DelegateWrapperFlags; \
	DelegateWrapperFlags.bPOD = true;

#define DELEGATE_WRAPPER_PRIVATE_CALL(Function, ScriptParams) \
	&::DelegateWrapperPrivate::TScriptCall<FDelegateWrapperType, \
		::DelegateWrapperPrivate::FindReferences(ScriptParams), FDelegateWrapperType::FSignature>::Function

// The constructors and opAssign of FDelegateWrapperType. It is trivially copyable, so assignment constructs it.
#define DELEGATE_WRAPPER_PRIVATE_VALUE_METHODS(ScriptName) \
	DelegateWrapperBinds.Constructor("void f()", \
		[](FDelegateWrapperType* DelegateWrapperSelf) { *DelegateWrapperSelf = FDelegateWrapperType(); }) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Makes an empty value, which refers to nothing.") \
	DelegateWrapperBinds.Constructor("void f(const " ScriptName "& Other)", \
		[](FDelegateWrapperType* DelegateWrapperSelf, const FDelegateWrapperType& DelegateWrapperOther) \
			{ *DelegateWrapperSelf = DelegateWrapperOther; }) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Makes a value that refers to the same thing as Other.") \
	DelegateWrapperBinds.Method(ScriptName "& opAssign(const " ScriptName "& Other)", \
		[](FDelegateWrapperType& DelegateWrapperSelf, const FDelegateWrapperType& DelegateWrapperOther) \
			-> FDelegateWrapperType& { return DelegateWrapperSelf = DelegateWrapperOther; }) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Makes this refer to the same thing as Other.")

#define DELEGATE_WRAPPER_PRIVATE_SingleCast_METHODS(Name, ScriptParams) \
	DelegateWrapperBinds.Method("void BindDynamicDelegate(const " #Name "_Dynamic& Delegate) const", \
		&FDelegateWrapperType::BindDynamicDelegate) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Replaces the binding with Delegate, for as long as its object lives. Does nothing if Delegate is unbound.") \
	DelegateWrapperBinds.Method("bool ExecuteIfBound(" ScriptParams ") const", \
		DELEGATE_WRAPPER_PRIVATE_CALL(ExecuteIfBound, ScriptParams)) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Calls the bound function, and returns whether there was one.") \
	DelegateWrapperBinds.Method("void Unbind() const", &FDelegateWrapperType::Unbind) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Removes the binding, whether a script or C++ made it.")

#define DELEGATE_WRAPPER_PRIVATE_Multicast_METHODS(Name, ScriptParams) \
	DelegateWrapperBinds.Method("FDelegateHandle AddDynamicDelegate(const " #Name "_Dynamic& Delegate) const", \
		&FDelegateWrapperType::AddDynamicDelegate) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Adds Delegate for as long as its object lives. Returns the handle for Remove, which is invalid if nothing was added.") \
	DelegateWrapperBinds.Method("void Broadcast(" ScriptParams ") const", \
		DELEGATE_WRAPPER_PRIVATE_CALL(Broadcast, ScriptParams)) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Calls every listener.") \
	DelegateWrapperBinds.Method("bool Remove(FDelegateHandle Handle) const", &FDelegateWrapperType::Remove) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Removes one listener, and returns whether it was there.") \
	DelegateWrapperBinds.Method("int RemoveAll(const UObject Object) const", &FDelegateWrapperType::RemoveAll) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Removes every listener that belongs to Object, and returns how many there were.") \
	DelegateWrapperBinds.Method("void Clear() const", &FDelegateWrapperType::Clear) \
	DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Removes every listener, those added by C++ too.")

// The type is registered before anything can name it, and the methods after every type that they can name.
#define DELEGATE_WRAPPER_PRIVATE_BIND(Name, WrapperKind, CppParams, ScriptParams) \
	static_assert(::DelegateWrapperPrivate::IsUnqualified(#Name), \
		"A BIND takes an unqualified name, which becomes the script type's. Put it in the wrapper's namespace, or alias the wrapper."); \
	static_assert(Name##Wrapper::Kind == ::DelegateWrapperPrivate::EKind::WrapperKind, \
		"The BIND of " #Name "Wrapper is of the other kind. Both macros or neither must start with MULTICAST_."); \
	static_assert(::DelegateWrapperPrivate::bBindMatches<Name##Wrapper, ::DelegateWrapperPrivate::EKind::WrapperKind, void CppParams>, \
		"The C++ parameter types in the BIND of " #Name "Wrapper differ from the wrapper's. List the same types in the same order."); \
	AS_FORCE_LINK const DELEGATE_WRAPPER_PRIVATE_FBIND DelegateWrapperType_##Name( \
		DELEGATE_WRAPPER_PRIVATE_WHEN(#Name "Wrapper.Type", \
			static_cast<int32>(FAngelscriptBinds::EOrder::Early) - 100, TypeDeclarations) \
		{ \
			DELEGATE_WRAPPER_PRIVATE_POD_FLAGS \
			DELEGATE_WRAPPER_PRIVATE_ROOT(ValueClass)<Name##Wrapper>(#Name "Wrapper", DelegateWrapperFlags); \
			DELEGATE_WRAPPER_PRIVATE_NEXT_PHASE(const, DelegateWrapperEntry_##Name, #Name "Wrapper.Entry", TypeInfrastructure) \
			DELEGATE_WRAPPER_PRIVATE_TYPE_ENTRY(#Name "Wrapper", Name##Wrapper) \
		}); \
	AS_FORCE_LINK const DELEGATE_WRAPPER_PRIVATE_FBIND DelegateWrapperMethods_##Name( \
		DELEGATE_WRAPPER_PRIVATE_WHEN(#Name "Wrapper.Methods", \
			static_cast<int32>(FAngelscriptBinds::EOrder::Late) + 10000, PostReflectionBindings) \
		{ \
			using FDelegateWrapperType = Name##Wrapper; \
			auto DelegateWrapperBinds = DELEGATE_WRAPPER_PRIVATE_ROOT(ExistingClass)(#Name "Wrapper"); \
			DELEGATE_WRAPPER_PRIVATE_VALUE_METHODS(#Name "Wrapper") \
			DELEGATE_WRAPPER_PRIVATE_##WrapperKind##_METHODS(Name, ScriptParams) \
			DelegateWrapperBinds.Method("bool IsBound() const", &FDelegateWrapperType::IsBound) \
			DELEGATE_WRAPPER_PRIVATE_FINISH(true, "Whether anything is bound.") \
			DelegateWrapperBinds.Method("bool IsBoundToObject(const UObject Object) const", \
				&FDelegateWrapperType::IsBoundToObject) \
			DELEGATE_WRAPPER_PRIVATE_FINISH(true, "Whether anything that belongs to Object is bound.") \
		});

/**
 * Registers FDelegateHandle, which multicast wrappers need and the fork leaves out. Write it at global scope in a .cpp.
 * Any number of modules may have the line: the first to run registers the methods, and the others find them there.
 */
#define DELEGATE_WRAPPER_REGISTER_HANDLE() \
	AS_FORCE_LINK inline const DELEGATE_WRAPPER_PRIVATE_FBIND DelegateWrapperHandleBind( \
		DELEGATE_WRAPPER_PRIVATE_WHEN("FDelegateHandle", \
			static_cast<int32>(FAngelscriptBinds::EOrder::Early) - 100, TypeDeclarations) \
		{ \
			DELEGATE_WRAPPER_PRIVATE_POD_FLAGS \
			DELEGATE_WRAPPER_PRIVATE_ROOT(ValueClass)<FDelegateHandle>("FDelegateHandle", DelegateWrapperFlags); \
			DELEGATE_WRAPPER_PRIVATE_NEXT_PHASE(inline const, DelegateWrapperHandleMethods, "FDelegateHandle.Methods", TypeInfrastructure) \
			using FDelegateWrapperType = FDelegateHandle; \
			auto DelegateWrapperBinds = DELEGATE_WRAPPER_PRIVATE_ROOT(ExistingClass)("FDelegateHandle"); \
			if (DelegateWrapperBinds.HasMethod(TEXT("IsValid"))) \
			{ \
				return; \
			} \
			DELEGATE_WRAPPER_PRIVATE_TYPE_ENTRY("FDelegateHandle", FDelegateHandle) \
			DELEGATE_WRAPPER_PRIVATE_VALUE_METHODS("FDelegateHandle") \
			DelegateWrapperBinds.Method("bool opEquals(const FDelegateHandle& Other) const", \
				[](const FDelegateHandle& DelegateWrapperSelf, const FDelegateHandle& DelegateWrapperOther) -> bool \
				{ return DelegateWrapperSelf == DelegateWrapperOther; }) \
			DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Whether both handles name the same listener.") \
			DelegateWrapperBinds.Method("bool IsValid() const", &FDelegateHandle::IsValid) \
			DELEGATE_WRAPPER_PRIVATE_FINISH(true, "Whether this handle was given to a listener. It stays valid after the listener is removed.") \
			DelegateWrapperBinds.Method("void Reset()", &FDelegateHandle::Reset) \
			DELEGATE_WRAPPER_PRIVATE_FINISH(false, "Makes this handle invalid. The listener stays.") \
		});

// Single-cast wrappers: the native delegate, then each parameter's type (T) and name (N).

#define DELEGATE_WRAPPER(Name) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic)
#define DELEGATE_WRAPPER_OneParam(Name, T1, N1) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic, T1)
#define DELEGATE_WRAPPER_TwoParams(Name, T1, N1, T2, N2) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic, T1, T2)
#define DELEGATE_WRAPPER_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic, T1, T2, T3)
#define DELEGATE_WRAPPER_FourParams(Name, T1, N1, T2, N2, T3, N3, T4, N4) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic, T1, T2, T3, T4)
#define DELEGATE_WRAPPER_FiveParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic, T1, T2, T3, T4, T5)
#define DELEGATE_WRAPPER_SixParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic, T1, T2, T3, T4, T5, T6)
#define DELEGATE_WRAPPER_SevenParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic, T1, T2, T3, T4, T5, T6, T7)
#define DELEGATE_WRAPPER_EightParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic, T1, T2, T3, T4, T5, T6, T7, T8)
#define DELEGATE_WRAPPER_NineParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9) \
	DELEGATE_WRAPPER_PRIVATE_SINGLE(Name, Name##_Dynamic, T1, T2, T3, T4, T5, T6, T7, T8, T9)

// Single-cast BINDs: the wrapper's arguments again, then each parameter's script type (S).

#define DELEGATE_WRAPPER_BIND(Name) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (), "")
#define DELEGATE_WRAPPER_BIND_OneParam(Name, T1, N1, S1) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (T1), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1))
#define DELEGATE_WRAPPER_BIND_TwoParams(Name, T1, N1, T2, N2, S1, S2) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (T1, T2), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2))
#define DELEGATE_WRAPPER_BIND_ThreeParams(Name, T1, N1, T2, N2, T3, N3, S1, S2, S3) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (T1, T2, T3), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3))
#define DELEGATE_WRAPPER_BIND_FourParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, S1, S2, S3, S4) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (T1, T2, T3, T4), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4))
#define DELEGATE_WRAPPER_BIND_FiveParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, S1, S2, S3, S4, S5) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (T1, T2, T3, T4, T5), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5))
#define DELEGATE_WRAPPER_BIND_SixParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, \
		S1, S2, S3, S4, S5, S6) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (T1, T2, T3, T4, T5, T6), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N6, S6))
#define DELEGATE_WRAPPER_BIND_SevenParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, \
		S1, S2, S3, S4, S5, S6, S7) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (T1, T2, T3, T4, T5, T6, T7), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N6, S6) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N7, S7))
#define DELEGATE_WRAPPER_BIND_EightParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, \
		S1, S2, S3, S4, S5, S6, S7, S8) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (T1, T2, T3, T4, T5, T6, T7, T8), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N6, S6) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N7, S7) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N8, S8))
#define DELEGATE_WRAPPER_BIND_NineParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9, \
		S1, S2, S3, S4, S5, S6, S7, S8, S9) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, SingleCast, (T1, T2, T3, T4, T5, T6, T7, T8, T9), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N6, S6) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N7, S7) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N8, S8) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N9, S9))

// Multicast wrappers: the native delegate, then each parameter's type (T) and name (N).

#define MULTICAST_DELEGATE_WRAPPER(Name) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic)
#define MULTICAST_DELEGATE_WRAPPER_OneParam(Name, T1, N1) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic, T1)
#define MULTICAST_DELEGATE_WRAPPER_TwoParams(Name, T1, N1, T2, N2) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic, T1, T2)
#define MULTICAST_DELEGATE_WRAPPER_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic, T1, T2, T3)
#define MULTICAST_DELEGATE_WRAPPER_FourParams(Name, T1, N1, T2, N2, T3, N3, T4, N4) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic, T1, T2, T3, T4)
#define MULTICAST_DELEGATE_WRAPPER_FiveParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic, T1, T2, T3, T4, T5)
#define MULTICAST_DELEGATE_WRAPPER_SixParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic, T1, T2, T3, T4, T5, T6)
#define MULTICAST_DELEGATE_WRAPPER_SevenParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic, T1, T2, T3, T4, T5, T6, T7)
#define MULTICAST_DELEGATE_WRAPPER_EightParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic, T1, T2, T3, T4, T5, T6, T7, T8)
#define MULTICAST_DELEGATE_WRAPPER_NineParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9) \
	DELEGATE_WRAPPER_PRIVATE_MULTI(Name, Name##_Dynamic, T1, T2, T3, T4, T5, T6, T7, T8, T9)

// Multicast BINDs: the wrapper's arguments again, then each parameter's script type (S).

#define MULTICAST_DELEGATE_WRAPPER_BIND(Name) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (), "")
#define MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(Name, T1, N1, S1) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (T1), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1))
#define MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(Name, T1, N1, T2, N2, S1, S2) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (T1, T2), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2))
#define MULTICAST_DELEGATE_WRAPPER_BIND_ThreeParams(Name, T1, N1, T2, N2, T3, N3, S1, S2, S3) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (T1, T2, T3), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3))
#define MULTICAST_DELEGATE_WRAPPER_BIND_FourParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, S1, S2, S3, S4) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (T1, T2, T3, T4), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4))
#define MULTICAST_DELEGATE_WRAPPER_BIND_FiveParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, S1, S2, S3, S4, S5) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (T1, T2, T3, T4, T5), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5))
#define MULTICAST_DELEGATE_WRAPPER_BIND_SixParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, \
		S1, S2, S3, S4, S5, S6) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (T1, T2, T3, T4, T5, T6), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N6, S6))
#define MULTICAST_DELEGATE_WRAPPER_BIND_SevenParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, \
		S1, S2, S3, S4, S5, S6, S7) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (T1, T2, T3, T4, T5, T6, T7), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N6, S6) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N7, S7))
#define MULTICAST_DELEGATE_WRAPPER_BIND_EightParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, \
		S1, S2, S3, S4, S5, S6, S7, S8) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (T1, T2, T3, T4, T5, T6, T7, T8), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N6, S6) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N7, S7) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N8, S8))
#define MULTICAST_DELEGATE_WRAPPER_BIND_NineParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9, \
		S1, S2, S3, S4, S5, S6, S7, S8, S9) \
	DELEGATE_WRAPPER_PRIVATE_BIND(Name, Multicast, (T1, T2, T3, T4, T5, T6, T7, T8, T9), \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N1, S1) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N2, S2) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N3, S3) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N4, S4) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N5, S5) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N6, S6) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N7, S7) ", " DELEGATE_WRAPPER_PRIVATE_PARAM(N8, S8) ", " \
		DELEGATE_WRAPPER_PRIVATE_PARAM(N9, S9))

// clang-format on
