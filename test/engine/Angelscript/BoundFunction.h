// A C++ callable with its type erased, called as the fork calls it: through an array of addresses that is read by the
// C++ types alone, so a declaration string that disagrees with them does its real damage.
#pragma once

#include "Templates/Function.h"

/** Entries are self, if any, then the parameters. Result is where the return value is to be constructed. */
struct FBoundFunction
{
	TFunction<void(void* const* Entries, void* Result)> Call;
};

namespace StandIn
{
template <typename T>
struct TEntry
{
	static T& Read(void* Entry) { return *static_cast<T*>(Entry); }
	static void Write(void* Result, const T& Value) { new (Result) T(Value); }
};

template <typename T>
struct TEntry<T&>
{
	static T& Read(void* Entry) { return *static_cast<T*>(Entry); }
	static void Write(void* Result, T& Value) { *static_cast<T**>(Result) = &Value; }
};

template <typename T>
struct TEntry<T&&>
{
	static T&& Read(void* Entry) { return static_cast<T&&>(*static_cast<T*>(Entry)); }
};

template <typename T>
struct TEntry<T*>
{
	static T* Read(void* Entry) { return static_cast<T*>(Entry); }
	static void Write(void* Result, T* Value) { *static_cast<T**>(Result) = Value; }
};

template <int... Indices>
struct TIndices
{
};

template <int Count, int... Indices>
struct TMakeIndices : TMakeIndices<Count - 1, Count - 1, Indices...>
{
};

template <int... Indices>
struct TMakeIndices<0, Indices...> : TIndices<Indices...>
{
};

template <typename T>
inline constexpr bool bIsVoid = false;
template <>
inline constexpr bool bIsVoid<void> = true;

template <typename ReturnType, typename... ParamTypes, typename CallableType, int... Indices>
FBoundFunction EraseAs(CallableType Callable, TIndices<Indices...>)
{
	return {[Callable]([[maybe_unused]] void* const* Entries, [[maybe_unused]] void* Result)
		{
			if constexpr (bIsVoid<ReturnType>)
			{
				Callable(TEntry<ParamTypes>::Read(Entries[Indices])...);
			}
			else
			{
				TEntry<ReturnType>::Write(Result, Callable(TEntry<ParamTypes>::Read(Entries[Indices])...));
			}
		}};
}

template <typename ReturnType, typename SelfType, typename... ParamTypes, typename MethodType>
FBoundFunction EraseMethod(MethodType Method)
{
	return EraseAs<ReturnType, SelfType*, ParamTypes...>([Method](SelfType* Self, ParamTypes... Params) -> ReturnType
		{ return (Self->*Method)(static_cast<ParamTypes&&>(Params)...); }, TMakeIndices<1 + sizeof...(ParamTypes)>());
}

inline FBoundFunction Erase(const FBoundFunction& Function)
{
	return Function;
}

template <typename ReturnType, typename... ParamTypes>
FBoundFunction Erase(ReturnType (*Function)(ParamTypes...))
{
	return EraseAs<ReturnType, ParamTypes...>(Function, TMakeIndices<sizeof...(ParamTypes)>());
}

template <typename ReturnType, typename ClassType, typename... ParamTypes>
FBoundFunction Erase(ReturnType (ClassType::*Method)(ParamTypes...))
{
	return EraseMethod<ReturnType, ClassType, ParamTypes...>(Method);
}

template <typename ReturnType, typename ClassType, typename... ParamTypes>
FBoundFunction Erase(ReturnType (ClassType::*Method)(ParamTypes...) const)
{
	return EraseMethod<ReturnType, const ClassType, ParamTypes...>(Method);
}

/** A lambda must have no captures. */
template <typename LambdaType, typename = decltype(&LambdaType::operator())>
FBoundFunction Erase(LambdaType Lambda)
{
	return Erase(+Lambda);
}
} // namespace StandIn
