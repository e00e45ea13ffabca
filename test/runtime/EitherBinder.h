// Lets the tests' binds be written once and compiled for either binder.
#pragma once

#include "AngelscriptBinds.h"

// clang-format off

// TEST_BIND(Name, Order, Phase) { ... } declares a bind, in whose body TEST_ROOT(ValueClass) is that function.
#if STANDIN_NEWER_BINDER
#define TEST_BIND(Name, Order, Phase) \
	static void Name(FAngelscriptBinds& Root); \
	static const FAngelscriptBind Bind_##Name(TEXT(#Name), EAngelscriptBindPhase::Phase, &Name); \
	static void Name([[maybe_unused]] FAngelscriptBinds& Root)
#define TEST_ROOT(Function) Root.Function##ForTarget
#else
#define TEST_BIND(Name, Order, Phase) \
	static void Name(); \
	static const FAngelscriptBinds::FBind Bind_##Name(FAngelscriptBinds::EOrder::Order, &Name); \
	static void Name()
#define TEST_ROOT(Function) FAngelscriptBinds::Function
#endif

// clang-format on
