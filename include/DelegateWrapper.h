// Lets Angelscript use Unreal's native delegates. For a native delegate
//
//     DECLARE_MULTICAST_DELEGATE_OneParam(FOnCharge, float);
//
// declare a dynamic single-cast twin and the wrapper, FOnChargeWrapper, in a header that UnrealHeaderTool reads:
//
//     DECLARE_DYNAMIC_DELEGATE_OneParam(FOnCharge_Dynamic, float, Level);
//     MULTICAST_DELEGATE_WRAPPER_OneParam(FOnCharge, float, Level)
//
// and register it in one .cpp, giving each parameter's script type last:
//
//     #include "AngelscriptBinds.h"
//     #include "AngelscriptDocs.h"
//
//     MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FOnCharge, float, Level, float32)
//     DELEGATE_WRAPPER_REGISTER_HANDLE() // Once a project: multicast wrappers need FDelegateHandle.
//
// For a single-cast delegate leave out MULTICAST_. The manual is docs/delegate-wrapper.md in the bindcheck project.
#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "UObject/WeakObjectPtr.h"

/** Define as 1 for a fork whose FAngelscriptBinds::FBind takes a leading FName. */
#ifndef DELEGATE_WRAPPER_NAMED_BINDS
#define DELEGATE_WRAPPER_NAMED_BINDS 0
#endif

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
TShape<EKind::Unsupported, void> FindShape(const void*);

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

	TWrapperBase() = default;

	/** Implicit, so that a function can return the native delegate as its wrapper. It must outlive the wrapper. */
	TWrapperBase([[maybe_unused]] NativeType& InNative)
	{
		if constexpr (bMatchesNative)
		{
			Native = &InNative;
		}
	}

	bool IsBound() const { return Native != nullptr && Native->IsBound(); }
	bool IsBoundToObject(const UObject* InObject) const
	{
		return Native != nullptr && Native->IsBoundToObject(InObject);
	}

protected:
	/** The object that owns the callback, or null if there is nothing to bind or nothing to bind it to. */
	template <typename DynamicType>
	const UObject* FindCallbackOwner(const DynamicType& InCallback) const
	{
		return Native != nullptr && InCallback.IsBound() ? InCallback.GetUObject() : nullptr;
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

	typename TPick<bMatchesNative, NativeType, FallbackType>::Type* Native = nullptr;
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
			this->Native->BindWeakLambda(CallbackOwner, this->MakeBridge(InCallback));
		}
	}

	bool ExecuteIfBound(ParamTypes... InParams) const
	{
		return this->Native != nullptr && this->Native->ExecuteIfBound(static_cast<ParamTypes&&>(InParams)...);
	}

	void Unbind() const
	{
		if (this->Native != nullptr)
		{
			this->Native->Unbind();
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
			return this->Native->AddWeakLambda(CallbackOwner, this->MakeBridge(InCallback));
		}
		return FDelegateHandle();
	}

	void Broadcast(ParamTypes... InParams) const
	{
		if (this->Native != nullptr)
		{
			this->Native->Broadcast(static_cast<ParamTypes&&>(InParams)...);
		}
	}

	bool Remove(FDelegateHandle InHandle) const { return this->Native != nullptr && this->Native->Remove(InHandle); }

	int32 RemoveAll(const UObject* InObject) const
	{
		return this->Native != nullptr ? static_cast<int32>(this->Native->RemoveAll(InObject)) : 0;
	}

	void Clear() const
	{
		if (this->Native != nullptr)
		{
			this->Native->Clear();
		}
	}
};

/** Whether a BIND repeats its wrapper's types. True too where another static_assert names the cause. */
template <typename WrapperType, EKind Kind, typename SignatureType>
inline constexpr bool bBindMatches =
	WrapperType::Kind != Kind || !WrapperType::bMatchesNative || bSame<typename WrapperType::FSignature, SignatureType>;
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

#if DELEGATE_WRAPPER_NAMED_BINDS
#define DELEGATE_WRAPPER_PRIVATE_BIND_NAME(Text) FName(Text),
#else
#define DELEGATE_WRAPPER_PRIVATE_BIND_NAME(Text)
#endif

// The flags of a type that needs no destructor or copy constructor.
#define DELEGATE_WRAPPER_PRIVATE_POD_FLAGS \
	FBindFlags DelegateWrapperFlags; \
	DelegateWrapperFlags.bPOD = true;

// The default constructor and opAssign of FDelegateWrapperType. It is trivially copyable, so assignment constructs it.
#define DELEGATE_WRAPPER_PRIVATE_VALUE_METHODS(ScriptName) \
	DelegateWrapperBinds.Constructor("void f()", \
		[](FDelegateWrapperType* DelegateWrapperSelf) { *DelegateWrapperSelf = FDelegateWrapperType(); }); \
	SCRIPT_BIND_DOCUMENTATION("Makes an empty value, which refers to nothing.") \
	DelegateWrapperBinds.Method(ScriptName "& opAssign(const " ScriptName "& Other)", \
		[](FDelegateWrapperType& DelegateWrapperSelf, const FDelegateWrapperType& DelegateWrapperOther) \
			-> FDelegateWrapperType& { return DelegateWrapperSelf = DelegateWrapperOther; }); \
	SCRIPT_BIND_DOCUMENTATION("Makes this refer to the same thing as Other.")

#define DELEGATE_WRAPPER_PRIVATE_SingleCast_METHODS(Name, ScriptParams) \
	DelegateWrapperBinds.Method("void BindDynamicDelegate(const " #Name "_Dynamic& Delegate) const", \
		&FDelegateWrapperType::BindDynamicDelegate); \
	SCRIPT_BIND_DOCUMENTATION("Replaces the binding with Delegate, for as long as its object lives. Does nothing if Delegate is unbound.") \
	DelegateWrapperBinds.Method("bool ExecuteIfBound(" ScriptParams ") const", &FDelegateWrapperType::ExecuteIfBound); \
	SCRIPT_BIND_DOCUMENTATION("Calls the bound function, and returns whether there was one.") \
	DelegateWrapperBinds.Method("void Unbind() const", &FDelegateWrapperType::Unbind); \
	SCRIPT_BIND_DOCUMENTATION("Removes the binding, whether a script or C++ made it.")

#define DELEGATE_WRAPPER_PRIVATE_Multicast_METHODS(Name, ScriptParams) \
	DelegateWrapperBinds.Method("FDelegateHandle AddDynamicDelegate(const " #Name "_Dynamic& Delegate) const", \
		&FDelegateWrapperType::AddDynamicDelegate); \
	SCRIPT_BIND_DOCUMENTATION("Adds Delegate for as long as its object lives. Returns the handle for Remove, which is invalid if nothing was added.") \
	DelegateWrapperBinds.Method("void Broadcast(" ScriptParams ") const", &FDelegateWrapperType::Broadcast); \
	SCRIPT_BIND_DOCUMENTATION("Calls every listener.") \
	DelegateWrapperBinds.Method("bool Remove(FDelegateHandle Handle) const", &FDelegateWrapperType::Remove); \
	SCRIPT_BIND_DOCUMENTATION("Removes one listener, and returns whether it was there.") \
	DelegateWrapperBinds.Method("int RemoveAll(const UObject Object) const", &FDelegateWrapperType::RemoveAll); \
	SCRIPT_BIND_DOCUMENTATION("Removes every listener that belongs to Object, and returns how many there were.") \
	DelegateWrapperBinds.Method("void Clear() const", &FDelegateWrapperType::Clear); \
	SCRIPT_BIND_DOCUMENTATION("Removes every listener, those added by C++ too.")

// The type is registered before anything can name it, and the methods after every type that they can name.
#define DELEGATE_WRAPPER_PRIVATE_BIND(Name, WrapperKind, CppParams, ScriptParams) \
	static_assert(::DelegateWrapperPrivate::IsUnqualified(#Name), \
		"A BIND takes an unqualified name, which becomes the script type's. Put it in the wrapper's namespace, or alias the wrapper."); \
	static_assert(Name##Wrapper::Kind == ::DelegateWrapperPrivate::EKind::WrapperKind, \
		"The BIND of " #Name "Wrapper is of the other kind. Both macros or neither must start with MULTICAST_."); \
	static_assert(::DelegateWrapperPrivate::bBindMatches<Name##Wrapper, ::DelegateWrapperPrivate::EKind::WrapperKind, void CppParams>, \
		"The C++ parameter types in the BIND of " #Name "Wrapper differ from the wrapper's. List the same types in the same order."); \
	AS_FORCE_LINK const FAngelscriptBinds::FBind DelegateWrapperType_##Name( \
		DELEGATE_WRAPPER_PRIVATE_BIND_NAME(#Name "Wrapper.Type") \
		static_cast<int32>(FAngelscriptBinds::EOrder::Early) - 100, [] \
		{ \
			DELEGATE_WRAPPER_PRIVATE_POD_FLAGS \
			FAngelscriptBinds::ValueClass<Name##Wrapper>(#Name "Wrapper", DelegateWrapperFlags); \
		}); \
	AS_FORCE_LINK const FAngelscriptBinds::FBind DelegateWrapperMethods_##Name( \
		DELEGATE_WRAPPER_PRIVATE_BIND_NAME(#Name "Wrapper.Methods") \
		static_cast<int32>(FAngelscriptBinds::EOrder::Late) + 10000, [] \
		{ \
			using FDelegateWrapperType = Name##Wrapper; \
			auto DelegateWrapperBinds = FAngelscriptBinds::ExistingClass(#Name "Wrapper"); \
			DELEGATE_WRAPPER_PRIVATE_VALUE_METHODS(#Name "Wrapper") \
			DELEGATE_WRAPPER_PRIVATE_##WrapperKind##_METHODS(Name, ScriptParams) \
			DelegateWrapperBinds.Method("bool IsBound() const", &FDelegateWrapperType::IsBound); \
			FAngelscriptBinds::SetPreviousBindNoDiscard(true); \
			SCRIPT_BIND_DOCUMENTATION("Whether anything is bound.") \
			DelegateWrapperBinds.Method("bool IsBoundToObject(const UObject Object) const", \
				&FDelegateWrapperType::IsBoundToObject); \
			FAngelscriptBinds::SetPreviousBindNoDiscard(true); \
			SCRIPT_BIND_DOCUMENTATION("Whether anything that belongs to Object is bound.") \
		});

/**
 * Registers FDelegateHandle, which multicast wrappers need and the fork leaves out. Write it at global scope in one
 * .cpp. The variable is inline, so modules that are linked into one binary share a single registration.
 */
#define DELEGATE_WRAPPER_REGISTER_HANDLE() \
	AS_FORCE_LINK inline const FAngelscriptBinds::FBind DelegateWrapperHandleBind( \
		DELEGATE_WRAPPER_PRIVATE_BIND_NAME("FDelegateHandle") \
		static_cast<int32>(FAngelscriptBinds::EOrder::Early) - 100, [] \
		{ \
			using FDelegateWrapperType = FDelegateHandle; \
			DELEGATE_WRAPPER_PRIVATE_POD_FLAGS \
			auto DelegateWrapperBinds = FAngelscriptBinds::ValueClass<FDelegateHandle>("FDelegateHandle", DelegateWrapperFlags); \
			DELEGATE_WRAPPER_PRIVATE_VALUE_METHODS("FDelegateHandle") \
			DelegateWrapperBinds.Method("bool opEquals(const FDelegateHandle& Other) const", \
				[](const FDelegateHandle& DelegateWrapperSelf, const FDelegateHandle& DelegateWrapperOther) -> bool \
				{ return DelegateWrapperSelf == DelegateWrapperOther; }); \
			SCRIPT_BIND_DOCUMENTATION("Whether both handles name the same listener.") \
			DelegateWrapperBinds.Method("bool IsValid() const", &FDelegateHandle::IsValid); \
			FAngelscriptBinds::SetPreviousBindNoDiscard(true); \
			SCRIPT_BIND_DOCUMENTATION("Whether this handle was given to a listener. It stays valid after the listener is removed.") \
			DelegateWrapperBinds.Method("void Reset()", &FDelegateHandle::Reset); \
			SCRIPT_BIND_DOCUMENTATION("Makes this handle invalid. The listener stays.") \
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
