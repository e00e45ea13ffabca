// A binder that binds nothing, and prints each call that it gets. Recorder.cpp has the format.
#pragma once

#include "Core.h"

class asCScriptFunction;

struct FBindString
{
	FBindString(const ANSICHAR* InText);
	FBindString(const TCHAR* InText);
	FBindString(const FString& InText);

	FString Text;
};

namespace Recorder
{
/** A bound function says its name when it is called, which is how the recorder learns it. */
int SayName(const ANSICHAR* Name);

template <typename ClassType, typename ReturnType, typename... ParamTypes>
void AskName(ReturnType (ClassType::*Function)(ParamTypes...) const)
{
	(ClassType().*Function)(ParamTypes()...);
}

template <typename ReturnType, typename... ParamTypes>
void AskName(ReturnType (*Function)(ParamTypes...))
{
	Function(ParamTypes()...);
}

void PrintMethod(int Line, const FString& Class, const FString& Declaration);
void PrintGlobal(int Line, const FString& Declaration);
void PrintType(int Line, const FString& Name);
} // namespace Recorder

struct FAngelscriptBinds
{
	enum class EOrder : int
	{
		Early = -100,
		Normal = 0,
		Late = 100,
	};

	struct FBind
	{
		FBind(int Order, const TFunction<void()>& Function, int Line = __builtin_LINE());
		FBind(EOrder Order, const TFunction<void()>& Function, int Line = __builtin_LINE());
		FBind(const TFunction<void()>& Function, int Line = __builtin_LINE());
	};

	struct FNamespace
	{
		FNamespace(const FBindString& Name);
		~FNamespace();

	private:
		FString Outer;
	};

	template <typename T>
	static FAngelscriptBinds ValueClass(const FBindString& Name, int Line = __builtin_LINE())
	{
		Recorder::PrintType(Line, Name.Text);
		return FAngelscriptBinds(Name.Text);
	}
	static FAngelscriptBinds ExistingClass(const FBindString& Name);

	template <typename FunctionType>
	void Method(const FBindString& Declaration, FunctionType Function, int Line = __builtin_LINE())
	{
		Recorder::AskName(Function);
		Recorder::PrintMethod(Line, ClassName, Declaration.Text);
	}

	template <typename FunctionType>
	static void BindGlobalFunction(const FBindString& Declaration, FunctionType Function, int Line = __builtin_LINE())
	{
		Recorder::AskName(Function);
		Recorder::PrintGlobal(Line, Declaration.Text);
	}

	bool HasMethod(const FString& Name);
	static void PreviousBindPassScriptFunctionAsFirstParam();

private:
	explicit FAngelscriptBinds(const FString& InClassName);

	FString ClassName;
};
