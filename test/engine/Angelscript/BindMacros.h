// AS_FORCE_LINK, and the METHOD and FUNC families. Each of those gives a callable, its names and whether it is trivial.
// With -DSTANDIN_THUNKS=1 the callable is wrapped in an erased struct.
#pragma once

#include "Angelscript/BoundFunction.h"

#if defined(__GNUC__) || defined(__clang__)
#define AS_FORCE_LINK [[gnu::used]]
#else
#define AS_FORCE_LINK
#endif

// clang-format off
#if defined(STANDIN_THUNKS) && STANDIN_THUNKS
struct FASBindFunctionPointers
{
	template <typename PointerType>
	static FBoundFunction GetThunk(PointerType Pointer) { return StandIn::Erase(Pointer); }
};
#define STANDIN_CALLABLE(...) FASBindFunctionPointers::GetThunk<decltype(__VA_ARGS__)>(__VA_ARGS__)
#else
#define STANDIN_CALLABLE(...) __VA_ARGS__
#endif

#define METHOD(Class, Name) STANDIN_CALLABLE(&Class::Name), #Class, #Name, false
#define METHOD_TRIVIAL(Class, Name) STANDIN_CALLABLE(&Class::Name), #Class, #Name, true
#define METHODPR(Ret, Class, Name, Args) STANDIN_CALLABLE((Ret (Class::*) Args)&Class::Name), #Class, #Name, false
#define METHODPR_TRIVIAL(Ret, Class, Name, Args) STANDIN_CALLABLE((Ret (Class::*) Args)&Class::Name), #Class, #Name, true
#define FUNC(Name) STANDIN_CALLABLE(&Name), #Name, false
#define FUNC_TRIVIAL(Name) STANDIN_CALLABLE(&Name), #Name, true
#define FUNCPR(Ret, Name, Args) STANDIN_CALLABLE((Ret (*) Args)&Name), #Name, false
#define FUNCPR_TRIVIAL(Ret, Name, Args) STANDIN_CALLABLE((Ret (*) Args)&Name), #Name, true
#define FUNC_CUSTOMNATIVE(Name, Native) STANDIN_CALLABLE(&Name), #Native, false
#define FUNC_TRIVIAL_CUSTOMNATIVE(Name, Native) STANDIN_CALLABLE(&Name), #Native, true
// clang-format on
