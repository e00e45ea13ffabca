// The macros that give the previous bind a native form. There is no static JIT here, so they do nothing.
#pragma once

#include "CoreTypes.h"

struct FAngelscriptBinds;

struct FScriptFunctionNativeForm
{
	static void BindNativeMethod(FAngelscriptBinds&, const ANSICHAR* /*Name*/, bool /*bTrivial*/) {}
	static void BindNativeFunction(const ANSICHAR* /*Name*/, bool /*bTrivial*/) {}
	static void BindNativeFunctionHeader(const ANSICHAR* /*Name*/, bool /*bTrivial*/, const ANSICHAR* /*Header*/) {}
	static void BindNativeConstructor(FAngelscriptBinds&, const ANSICHAR*, bool, const ANSICHAR* /*Added*/ = nullptr) {}
	static void BindNativeDestructor(FAngelscriptBinds&, const ANSICHAR* /*Name*/, bool /*bTrivial*/) {}
	static void BindNativeAssignment(FAngelscriptBinds&, const ANSICHAR* /*Name*/, bool /*bTrivial*/) {}
	static void BindTemplateInstantiatedCall(FAngelscriptBinds&, const ANSICHAR* /*Name*/, bool, bool, bool, bool) {}
	static void BindTArrayIndex(FAngelscriptBinds&) {}
};

// clang-format off
#define STANDIN_NATIVE(Form, ...) FScriptFunctionNativeForm::Bind##Form(__VA_ARGS__);
#define SCRIPT_NATIVE_METHOD(Type, Text, bTrivial) STANDIN_NATIVE(NativeMethod, Type, Text, bTrivial)
#define SCRIPT_NATIVE_FUNCTION(Text, bTrivial) STANDIN_NATIVE(NativeFunction, Text, bTrivial)
#define SCRIPT_NATIVE_FUNCTION_HEADER(Text, bTrivial, Path) STANDIN_NATIVE(NativeFunctionHeader, Text, bTrivial, Path)
#define SCRIPT_NATIVE_CONSTRUCTOR(Type, Text) STANDIN_NATIVE(NativeConstructor, Type, Text, false)
#define SCRIPT_TRIVIAL_NATIVE_CONSTRUCTOR(Type, Text) STANDIN_NATIVE(NativeConstructor, Type, Text, true)
#define SCRIPT_TRIVIAL_NATIVE_CONSTRUCTOR_CUSTOMFORM(Type, Text, Added) STANDIN_NATIVE(NativeConstructor, Type, Text, true, Added)
#define SCRIPT_TRIVIAL_NATIVE_DESTRUCTOR(Type, Text) STANDIN_NATIVE(NativeDestructor, Type, Text, true)
#define SCRIPT_TRIVIAL_NATIVE_ASSIGNMENT(Type, Text) STANDIN_NATIVE(NativeAssignment, Type, Text, true)
#define SCRIPT_NATIVE_TEMPLATED_CALL(Type, Text, bTrivial) STANDIN_NATIVE(TemplateInstantiatedCall, Type, Text, bTrivial, false, false, false)
#define SCRIPT_NATIVE_TARRAY_INDEX(Type) STANDIN_NATIVE(TArrayIndex, Type)
// clang-format on
