// Carries a delegate's parameters between C++ and script. There is one struct for each way of passing, with:
//
//     Describe()      what the parameter is to a script.
//     FToScript       made from the C++ argument, to give it to a handler. It lives until the handler has returned.
//     FScriptValue    the C++ type in which the argument arrives when a script calls the delegate.
//     FFromScript     made from that, to give it to the delegate. It lives until the delegate has returned.
//     bScriptCanPass  whether there is an FFromScript at all.
//
// Nothing is ever copied back. A listener may free the variable that it was given, by growing its array for instance,
// so it either writes the caller's own variable or gets a copy whose changes go nowhere.
//
// TPassingOf, at the end, picks the struct for a C++ type.
#pragma once

#include "HandlerSignature.h"
#include "ScriptNames.h"

#include <type_traits>

namespace DirectDelegatePrivate
{
template <typename T>
inline constexpr bool bIsScalar = std::is_arithmetic_v<T> || bIsEnum<T>;

template <typename T, typename = void>
inline constexpr bool bIsWideEnum = false;
template <typename T>
inline constexpr bool bIsWideEnum<T, std::enable_if_t<std::is_enum_v<T>>> = sizeof(T) > 1;

/** How scripts store a number or an enum. Every script enum is one byte. */
template <typename T>
using TStored = std::conditional_t<bIsEnum<T>, uint8, T>;

template <typename T>
TStored<T> ToStored(T Value)
{
	if constexpr (bIsEnum<T>)
	{
		return static_cast<uint8>(static_cast<typename TEnumOf<T>::Type>(Value));
	}
	else
	{
		return Value;
	}
}

template <typename T>
T FromStored(TStored<T> Stored)
{
	if constexpr (bIsEnum<T>)
	{
		return T(static_cast<typename TEnumOf<T>::Type>(Stored));
	}
	else
	{
		return Stored;
	}
}

/** Converts to EForceInit and to nothing else, not even to an integer. */
struct FOnlyForceInit
{
	template <typename T, typename = std::enable_if_t<std::is_same_v<T, EForceInit>>>
	operator T() const;
};

/** Zero, null or empty. The engine's math types would be left uninitialized by their default constructors. */
template <typename T>
T MakeDefault()
{
	if constexpr (std::is_constructible_v<T, FOnlyForceInit>)
	{
		return T(ForceInit);
	}
	else if constexpr (bIsEnum<T>)
	{
		return FromStored<T>(0);
	}
	else
	{
		return T();
	}
}

/** T has no const, pointer or reference on it. */
template <typename T>
FParameter DescribeType(bool bWritesBack)
{
	FParameter Parameter;
	Parameter.TypeName = ScriptNameOf<T>();
	Parameter.bWritesBack = bWritesBack;
	if constexpr (bIsScalar<T>)
	{
		Parameter.Kind = bIsEnum<T> ? ETypeKind::Enum : ETypeKind::Number;
	}
	else if constexpr (bIsUObject<T>)
	{
		Parameter.Kind = ETypeKind::Object;
	}
	else if constexpr (bIsDefined<T>)
	{
		Parameter.Kind = ETypeKind::Value;
		Parameter.Size = TScriptTemplate<T>::bExists ? 0 : sizeof(T);
	}
	return Parameter;
}

inline void SetAddress(asCContext& Context, asUINT Index, const void* Address)
{
	Context.SetArgAddress(Index, const_cast<void*>(Address));
}

/** The base of a converter that takes every argument. Those that must refuse a null hide IsUsable with their own. */
struct FAlwaysUsable
{
	static constexpr bool IsUsable() { return true; }
};

/** The FFromScript of an argument that needs no conversion. */
template <typename T>
struct TUnchanged : FAlwaysUsable
{
	explicit TUnchanged(T InValue) : Value(InValue) {}
	T Get() const { return Value; }

	T Value;
};

/** A copy of a number or an enum, in the width that one handler wants. */
template <typename T>
class TScalarCopy : public FAlwaysUsable
{
public:
	explicit TScalarCopy(T Value, FPassing InPassing) : Passing(InPassing)
	{
		if constexpr (std::is_same_v<T, float>)
		{
			if (Passing.bAsFloat64)
			{
				Widened = Value;
				return;
			}
		}
		Stored = ToStored(Value);
	}

	FORCEINLINE void Pass(asCContext& Context, asUINT Index)
	{
		if (Passing.bByAddress)
		{
			SetAddress(Context, Index, &Stored);
		}
		else if (IsWidened())
		{
			Context.SetArgDouble(Index, Widened);
		}
		else if constexpr (std::is_same_v<T, float>)
		{
			Context.SetArgFloat(Index, Stored);
		}
		else if constexpr (std::is_floating_point_v<T>)
		{
			Context.SetArgDouble(Index, Stored);
		}
		else if constexpr (sizeof(Stored) == 1)
		{
			Context.SetArgByte(Index, static_cast<asBYTE>(Stored));
		}
		else if constexpr (sizeof(Stored) == 2)
		{
			Context.SetArgWord(Index, static_cast<asWORD>(Stored));
		}
		else if constexpr (sizeof(Stored) == 4)
		{
			Context.SetArgDWord(Index, static_cast<asDWORD>(Stored));
		}
		else
		{
			Context.SetArgQWord(Index, static_cast<asQWORD>(Stored));
		}
	}

private:
	bool IsWidened() const { return std::is_same_v<T, float> && Passing.bAsFloat64; }

	union
	{
		TStored<T> Stored;
		double Widened = 0;
	};
	FPassing Passing;
};

/** int32, const float&, EMode: a number or an enum that the listener only reads. */
template <typename T>
struct TScalarPassing
{
	static FParameter Describe() { return DescribeType<T>(false); }

	using FToScript = TScalarCopy<T>;
	using FScriptValue = TStored<T>;
	static constexpr bool bScriptCanPass = true;

	struct FFromScript : TUnchanged<T>
	{
		explicit FFromScript(FScriptValue Stored) : TUnchanged<T>(FromStored<T>(Stored)) {}
		const T& Get() const { return this->Value; }
	};
};

/** The FToScript of anything that a handler takes by its address. */
struct FAddressToScript : FAlwaysUsable
{
	void Pass(asCContext& Context, asUINT Index) const { SetAddress(Context, Index, Address); }

	const void* Address;
};

/**
 * FVector, const FString&, TArray<int32>&, int32&, AActor*&: the handler works on the caller's own variable. T is const
 * if it may only read. If bMoved, the delegate takes T&&, and a script's argument is copied for it to move from.
 */
template <typename T, bool bMoved = false>
struct TReferencePassing
{
	static FParameter Describe()
	{
		return DescribeType<std::remove_cv_t<std::remove_pointer_t<std::remove_cv_t<T>>>>(!std::is_const_v<T>);
	}

	struct FToScript : FAddressToScript
	{
		FToScript(T& Value, FPassing) : FAddressToScript{{}, static_cast<const void*>(&Value)} {}
	};

	using FScriptValue = T&;
	static constexpr bool bScriptCanPass = true;

	struct FFromScript : TUnchanged<T&>
	{
		using TUnchanged<T&>::TUnchanged;
		std::conditional_t<bMoved, std::remove_const_t<T>, T&> Get() const { return this->Value; }
	};
};

/** float&. A 64-bit handler fits only if it takes a const reference, and then it gets a copy. */
struct FFloatReferencePassing : TReferencePassing<float>
{
	class FToScript : public FAlwaysUsable
	{
	public:
		FToScript(float& Value, FPassing Passing)
			: Original(Passing.bAsFloat64 ? nullptr : &Value), Widened(Passing.bAsFloat64 ? Value : 0)
		{
		}

		void Pass(asCContext& Context, asUINT Index) const
		{
			SetAddress(Context, Index, Original != nullptr ? static_cast<const void*>(Original) : &Widened);
		}

	private:
		float* Original;
		double Widened;
	};
};

/**
 * EMode&, for an enum of more than one byte. The engine is little-endian, so a handler can work on the first byte of
 * the caller's variable, if the others are zero. A script cannot pass one: C++ would overrun the script's single byte.
 */
template <typename T>
struct TWideEnumReferencePassing : TReferencePassing<T>
{
	class FToScript : public FAlwaysUsable
	{
	public:
		FToScript(T& Value, FPassing)
			: Before(ToStored(Value)), Copy(FromStored<T>(Before)),
			  Target(static_cast<uint64>(Value) == Before ? Value : Copy)
		{
		}
		FToScript(const FToScript&) = delete;
		~FToScript()
		{
			if (ToStored(Copy) != Before)
			{
				LogError(FString("A script handler's write to an '") + ScriptNameOf<T>() +
					TEXT("&' was dropped, because the variable held a value outside 0 to 255."));
			}
		}

		void Pass(asCContext& Context, asUINT Index) const { SetAddress(Context, Index, &Target); }

	private:
		uint8 Before;
		T Copy;
		T& Target;
	};

	static constexpr bool bScriptCanPass = false;
};

/** AActor*, const UWorld&: a UObject. T may be const. If bReference, a script must not pass null. */
template <typename T, bool bReference>
struct TObjectPassing
{
	static FParameter Describe()
	{
		FParameter Parameter = DescribeType<std::remove_const_t<T>>(false);
		Parameter.bIsConstObject = std::is_const_v<T>;
		Parameter.Class = T::StaticClass();
		return Parameter;
	}

	struct FToScript : FAddressToScript
	{
		FToScript(const UObject* Object, FPassing) : FAddressToScript{{}, Object} {}
		FToScript(const UObject& Object, FPassing) : FAddressToScript{{}, &Object} {}
	};

	using FScriptValue = T*;
	static constexpr bool bScriptCanPass = true;

	struct FFromScript : TUnchanged<T*>
	{
		using TUnchanged<T*>::TUnchanged;
		bool IsUsable() const { return !bReference || this->Value != nullptr; }
		decltype(auto) Get() const
		{
			if constexpr (bReference)
			{
				return *this->Value;
			}
			else
			{
				return this->Value;
			}
		}
	};
};

/**
 * Gives a handler the struct that a pointer points to. Scripts have no null struct, so for a null pointer the handler
 * gets a default one. If the struct has no default constructor, the handler cannot be called.
 */
template <typename T>
class TPointeeToScript
{
public:
	TPointeeToScript(const T* InPointee, FPassing) : Pointee(InPointee)
	{
		if constexpr (std::is_default_constructible_v<T>)
		{
			if (Pointee == nullptr)
			{
				Pointee = Substitute = new (Storage) T(MakeDefault<T>());
			}
		}
	}
	TPointeeToScript(const TPointeeToScript&) = delete;
	~TPointeeToScript()
	{
		if constexpr (std::is_default_constructible_v<T>)
		{
			if (Substitute != nullptr)
			{
				Substitute->T::~T();
			}
		}
	}

	bool IsUsable() const { return Pointee != nullptr; }
	void Pass(asCContext& Context, asUINT Index) const { SetAddress(Context, Index, Pointee); }

private:
	const T* Pointee;
	T* Substitute = nullptr;
	alignas(T) uint8 Storage[sizeof(T)];
};

/** const FGameplayEventData*, FHitResult*: a pointer to a struct. T may be const. */
template <typename T>
struct TPointerPassing
{
	static FParameter Describe() { return TReferencePassing<T>::Describe(); }

	using FToScript = TPointeeToScript<std::remove_const_t<T>>;
	using FScriptValue = T&;
	static constexpr bool bScriptCanPass = true;

	struct FFromScript : TUnchanged<T*>
	{
		explicit FFromScript(T& Pointee) : TUnchanged<T*>(&Pointee) {}
	};
};

/** TSharedPtr<FResult>, const TSharedRef<const FResult>&. A script's own struct is copied into a new shared object. */
template <typename T, ESPMode Mode>
struct TSharedPassing
{
	using FPointee = std::remove_const_t<T>;

	static FParameter Describe()
	{
		FParameter Parameter = TReferencePassing<T>::Describe();
		Parameter.bCopiedFromScript = true;
		return Parameter;
	}

	struct FToScript : TPointeeToScript<FPointee>
	{
		FToScript(const TSharedPtr<T, Mode>& Shared, FPassing InPassing)
			: TPointeeToScript<FPointee>(Shared.Get(), InPassing), KeptAlive(Shared)
		{
		}

		/** The handler may cause the caller's own pointer to be reset. */
		TSharedPtr<T, Mode> KeptAlive;
	};

	using FScriptValue = const FPointee&;
	static constexpr bool bScriptCanPass = std::is_copy_constructible_v<FPointee>;

	struct FFromScript : FAlwaysUsable
	{
		explicit FFromScript(FScriptValue Value) : Copy(MakeShared<FPointee, Mode>(Value)) {}
		TSharedRef<T, Mode> Get() const { return Copy; }

		TSharedRef<T, Mode> Copy;
	};
};

/** Stands in for a parameter that a static_assert has refused, so that no further errors follow. */
struct FRefusedPassing
{
	static FParameter Describe() { return {}; }

	struct FToScript : FAddressToScript
	{
		template <typename T>
		FToScript(const T&, FPassing) : FAddressToScript{{}, nullptr}
		{
		}
	};

	using FScriptValue = int32;
	using FFromScript = TUnchanged<int32>;
	static constexpr bool bScriptCanPass = false;
};

template <typename T>
struct TSharedOf
{
	using FPassingType = void;
};
template <typename T, ESPMode Mode>
struct TSharedOf<TSharedPtr<T, Mode>>
{
	using FPointee = T;
	using FPassingType = TSharedPassing<T, Mode>;
};
template <typename T, ESPMode Mode>
struct TSharedOf<TSharedRef<T, Mode>> : TSharedOf<TSharedPtr<T, Mode>>
{
};

/** False, but only once T is known, so that a static_assert on it shows the type. */
template <typename T>
inline constexpr bool bScriptCanReceive = false;

/** Whether a pointer to T can be passed as a reference to a struct. Says why, if not. */
template <typename T>
constexpr bool CheckPointee()
{
	if constexpr (!std::is_class_v<T>)
	{
		static_assert(bScriptCanReceive<T*>, "A script can receive a pointer only to a UObject or a struct.");
		return false;
	}
	else
	{
		static_assert(bIsDefined<T>, "This type is only declared. Include its header above the DIRECT_DELEGATE.");
		return bIsDefined<T>;
	}
}

template <typename T>
struct TChoice
{
	using Type = T;
};

template <typename ParamType>
constexpr auto ChoosePassing()
{
	using FReferred = std::remove_reference_t<ParamType>;
	using FBare = std::remove_cv_t<FReferred>;
	using FPointee = std::remove_pointer_t<FBare>;
	constexpr bool bWritesBack = std::is_lvalue_reference_v<ParamType> && !std::is_const_v<FReferred>;
	constexpr bool bMoved = std::is_rvalue_reference_v<ParamType>;
	constexpr bool bShared = !std::is_void_v<typename TSharedOf<FBare>::FPassingType> && GivenName<FBare> == nullptr;

	if constexpr (bWritesBack && std::is_same_v<FBare, float>)
	{
		return TChoice<FFloatReferencePassing>();
	}
	else if constexpr (bWritesBack && bIsWideEnum<FBare>)
	{
		return TChoice<TWideEnumReferencePassing<FBare>>();
	}
	else if constexpr (!bWritesBack && !bMoved && bIsScalar<FBare>)
	{
		return TChoice<TScalarPassing<FBare>>();
	}
	else if constexpr (bIsUObject<FPointee> && std::is_pointer_v<FBare> && bWritesBack)
	{
		return TChoice<TReferencePassing<FBare>>();
	}
	else if constexpr (bIsUObject<FPointee>)
	{
		return TChoice<TObjectPassing<std::conditional_t<std::is_pointer_v<FBare>, FPointee, FReferred>,
			!std::is_pointer_v<FBare>>>();
	}
	else if constexpr ((bWritesBack && (std::is_pointer_v<FBare> || bShared)) || (bMoved && bIsScalar<FBare>))
	{
		static_assert(bScriptCanReceive<ParamType>,
			"A script cannot receive a reference to a struct's pointer, or an rvalue reference to a number.");
		return TChoice<FRefusedPassing>();
	}
	else if constexpr (std::is_pointer_v<FBare>)
	{
		return TChoice<std::conditional_t<CheckPointee<FPointee>(), TPointerPassing<FPointee>, FRefusedPassing>>();
	}
	else if constexpr (bShared)
	{
		return TChoice<std::conditional_t<CheckPointee<typename TSharedOf<FBare>::FPointee>(),
			typename TSharedOf<FBare>::FPassingType, FRefusedPassing>>();
	}
	else
	{
		return TChoice<TReferencePassing<std::conditional_t<bWritesBack, FBare, const FBare>, bMoved>>();
	}
}

template <typename ParamType>
using TPassingOf = typename decltype(ChoosePassing<ParamType>())::Type;

/** Whether a script can supply this argument. It keeps its own, so what the delegate takes by value is copied. */
template <typename ParamType>
constexpr bool CanScriptPass()
{
	if constexpr (std::is_lvalue_reference_v<ParamType>)
	{
		return TPassingOf<ParamType>::bScriptCanPass;
	}
	else
	{
		return TPassingOf<ParamType>::bScriptCanPass && std::is_copy_constructible_v<std::decay_t<ParamType>>;
	}
}
} // namespace DirectDelegatePrivate
