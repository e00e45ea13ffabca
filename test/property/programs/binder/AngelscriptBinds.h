// A binder that binds nothing, and hands each call to the recorder. NEWER_BINDER chooses which of the two it is.
#pragma once

#include "Recorder.h"

class asCScriptFunction;

struct FBindString
{
	FBindString(const ANSICHAR* InText) : Text(InText) {}
	FBindString(const TCHAR* InText) : Text(InText) {}
	FBindString(const FString& InText) : Text(InText) {}

	FString Text;
};

#if NEWER_BINDER

struct FAngelscriptEngine;

struct FAngelscriptBoundFunction
{
	FAngelscriptBoundFunction& NoDiscard() { return *this; }
	FAngelscriptBoundFunction& PassScriptFunctionAsFirstParam();

	int Call;
};

struct FAngelscriptBinds
{
	struct FNamespace
	{
		FNamespace(FAngelscriptEngine*, const FBindString& Name) : Outer(Recorder::SwapNamespace(Name.Text)) {}
		~FNamespace() { Recorder::SwapNamespace(Outer); }

	private:
		FString Outer;
	};

	FAngelscriptEngine* GetTargetEngine() const { return nullptr; }

	template <typename T>
	FAngelscriptBinds ValueClassForTarget(const FBindString& Name, int Line = __builtin_LINE())
	{
		Recorder::PrintType(Line, Name.Text);
		return FAngelscriptBinds(Name.Text);
	}
	FAngelscriptBinds ExistingClassForTarget(const FBindString& Name) { return FAngelscriptBinds(Name.Text); }

	template <typename FunctionType>
	FAngelscriptBoundFunction Method(const FBindString& Declaration, FunctionType Function, int Line = __builtin_LINE())
	{
		Recorder::AskName(Function);
		return {Recorder::PrintMethod(Line, ClassName, Declaration.Text)};
	}

	template <typename FunctionType>
	FAngelscriptBoundFunction BindGlobalFunctionForTarget(
		const FBindString& Declaration, FunctionType Function, int Line = __builtin_LINE())
	{
		Recorder::AskName(Function);
		return {Recorder::PrintGlobal(Line, Declaration.Text)};
	}

	bool HasMethod(const FString& Name) { return Recorder::HasMethod(ClassName, Name); }

	explicit FAngelscriptBinds(const FString& InClassName) : ClassName(InClassName) {}

private:
	FString ClassName;
};

enum class EAngelscriptBindPhase : unsigned char
{
	TypeDeclarations,
	TypeInfrastructure,
	ExplicitBindings,
};

/** Those of one phase run as they are written, and not by their names. No program depends on that. */
struct FAngelscriptBind
{
	FAngelscriptBind(FName Name, EAngelscriptBindPhase Phase, void (*Callback)(FAngelscriptBinds&),
		const ANSICHAR* Module = "Game", int Line = __builtin_LINE());
};

#else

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
		FNamespace(const FBindString& Name) : Outer(Recorder::SwapNamespace(Name.Text)) {}
		~FNamespace() { Recorder::SwapNamespace(Outer); }

	private:
		FString Outer;
	};

	template <typename T>
	static FAngelscriptBinds ValueClass(const FBindString& Name, int Line = __builtin_LINE())
	{
		Recorder::PrintType(Line, Name.Text);
		return FAngelscriptBinds(Name.Text);
	}
	static FAngelscriptBinds ExistingClass(const FBindString& Name) { return FAngelscriptBinds(Name.Text); }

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

	bool HasMethod(const FString& Name) { return Recorder::HasMethod(ClassName, Name); }
	static void PreviousBindPassScriptFunctionAsFirstParam();

private:
	explicit FAngelscriptBinds(const FString& InClassName) : ClassName(InClassName) {}

	FString ClassName;
};

#endif
