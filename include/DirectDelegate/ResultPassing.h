// Carries a single-cast delegate's result between C++ and script.
#pragma once

#include "ParameterPassing.h"

#include <type_traits>

namespace DirectDelegatePrivate
{
/** Whether a handler can return T, and there is a default to return in its place when it cannot be called. */
template <typename T>
constexpr bool CanScriptReturn()
{
	if constexpr (std::is_void_v<T>)
	{
		return true;
	}
	else if constexpr (std::is_pointer_v<T>)
	{
		return bIsUObject<std::remove_pointer_t<T>>;
	}
	else
	{
		return std::is_default_constructible_v<T> && std::is_copy_constructible_v<T>;
	}
}

/** T has no const on it. */
template <typename T>
struct TResultPassing
{
	/** The C++ type in which a script gets the result when it executes the delegate. */
	using FScriptValue = TStored<T>;

	static FParameter Describe()
	{
		FParameter Result = DescribeType<std::remove_cv_t<std::remove_pointer_t<T>>>(false);
		Result.bIsConstObject = std::is_const_v<std::remove_pointer_t<T>>;
		return Result;
	}

	static T GetDefault() { return MakeDefault<T>(); }

	/** Copies what a handler that has finished left in its context. */
	static T Read(asCContext& Context, const FScriptMethod& Method)
	{
		const void* Address = Context.GetAddressOfReturnValue();
		if constexpr (std::is_same_v<T, float>)
		{
			if (Method.bReturnsFloat64)
			{
				return static_cast<float>(*static_cast<const double*>(Address));
			}
		}
		if constexpr (bIsEnum<T>)
		{
			return FromStored<T>(*static_cast<const uint8*>(Address));
		}
		else
		{
			return *static_cast<const T*>(Address);
		}
	}
};

template <>
struct TResultPassing<void>
{
	using FScriptValue = void;

	static FParameter Describe()
	{
		FParameter Result;
		Result.TypeName = TEXT("void");
		return Result;
	}

	static void GetDefault() {}
	static void Read(asCContext&, const FScriptMethod&) {}
};
} // namespace DirectDelegatePrivate
