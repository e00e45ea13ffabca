// The second port's newer binder. To select it, put this folder on the include path before test/engine. With
// -DSTANDIN_NO_ENGINE_IN_BINDS=1 a bind cannot reach the script engine, as in the port's latest version.
//
// The names of the functions are the port's. FAngelscriptBindPolicy is a guess, and some parameters are left out.
//
// Entry points marked "parse only" have no definition: they serve the checker's tests, and do not link.
#pragma once

#include "Angelscript/BindMacros.h"
#include "Angelscript/Registry.h"
#include "AngelscriptEngine.h"
#include "AngelscriptType.h"

#define STANDIN_NEWER_BINDER 1

#ifndef STANDIN_NO_ENGINE_IN_BINDS
#define STANDIN_NO_ENGINE_IN_BINDS 0
#endif

#ifndef UE_MODULE_NAME
#define UE_MODULE_NAME "Game"
#endif

class asCObjectType;
class asCScriptFunction;
class asIScriptGeneric;

enum class EAngelscriptBindPhase : uint8
{
	TypeDeclarations,
	TypeInfrastructure,
	ExplicitBindings,
	GeneratedBindings,
	ReflectionBindings,
	PostReflectionBindings,
	Finalization,

	/** What earlier copies of the port call ExplicitBindings. */
	ManualBindings = ExplicitBindings,
};

/** What a function's bind returns. Only NoDiscard and Documentation leave a trace here. */
struct FAngelscriptBoundFunction
{
	operator int32() const { return Id; }

	FAngelscriptBoundFunction& NoDiscard(bool bNoDiscard = true)
	{
		StandIn::SetNoDiscard(Id, bNoDiscard);
		return *this;
	}

	FAngelscriptBoundFunction& Documentation(const FString& Text)
	{
		StandIn::SetDocumentation(Id, Text);
		return *this;
	}

	FAngelscriptBoundFunction& EditorOnly(bool = true) { return *this; }
	FAngelscriptBoundFunction& Deprecated(const FString&) { return *this; }
	FAngelscriptBoundFunction& PropertyAccessor(bool = true) { return *this; }
	FAngelscriptBoundFunction& GeneratedAccessor(bool = true) { return *this; }
	FAngelscriptBoundFunction& WorldContext(bool = true) { return *this; }
	FAngelscriptBoundFunction& Callable(bool = true) { return *this; }
	FAngelscriptBoundFunction& ImplicitConstructor(bool = true) { return *this; }
	FAngelscriptBoundFunction& ForceConstArgumentExpressions(bool = true) { return *this; }
	FAngelscriptBoundFunction& DeterminesOutputType(int32) { return *this; }
	FAngelscriptBoundFunction& CompileOutInTest() { return *this; }
	FAngelscriptBoundFunction& CompileOutIfNoLog() { return *this; }
	FAngelscriptBoundFunction& CompileOutAsEnsure() { return *this; }
	FAngelscriptBoundFunction& CompileOutAsCheck() { return *this; }
	FAngelscriptBoundFunction& ReplaceWithFirstArgInTest() { return *this; }
	FAngelscriptBoundFunction& NativeFunction(const ANSICHAR*, bool = false) { return *this; }
	FAngelscriptBoundFunction& NativeConstructor(const ANSICHAR*, bool = false) { return *this; }
	FAngelscriptBoundFunction& NativeMethod(const ANSICHAR*, bool = false) { return *this; }

	// Parse only. These two add a C++ parameter, after self.
	FAngelscriptBoundFunction& PassScriptFunctionAsFirstParam();
	FAngelscriptBoundFunction& PassScriptObjectTypeAsFirstParam();

	int32 Id;
};

/** What the bind of a property or a variable returns. */
struct FAngelscriptBoundProperty
{
	template <typename T>
	FAngelscriptBoundProperty& PureConstant(T)
	{
		return *this;
	}

	int32 Id;
};

/** The root binder, which a bind's callback is given, and the binder of a class, which the root's calls return. */
struct FAngelscriptBinds
{
	struct FNamespace
	{
		FNamespace(FAngelscriptEngine&, const FBindString& Name) : Outer(StandIn::SwapNamespace(Name.Text)) {}
		~FNamespace() { StandIn::SwapNamespace(Outer); }

	private:
		FString Outer;
	};

	using FEnumBind = StandIn::FEnumBinder;

	// The root's.

#if !STANDIN_NO_ENGINE_IN_BINDS
	FAngelscriptEngine& GetTargetEngine() const { return FAngelscriptEngine::Get(); }
#endif

	template <typename T>
	FAngelscriptBinds ValueClassForTarget(const FBindString& Name, const FBindFlags& Flags = FBindFlags())
	{
		StandIn::AddValueType(Name.Text, sizeof(T), Flags);
		return FAngelscriptBinds(Name.Text);
	}

	FAngelscriptBinds ValueClassForTarget(const FBindString& Name, SIZE_T Size, const FBindFlags& Flags = FBindFlags())
	{
		StandIn::AddValueType(Name.Text, Size, Flags);
		return FAngelscriptBinds(Name.Text);
	}

	FAngelscriptBinds ReferenceClassForTarget(const FBindString& Name, UClass*)
	{
		StandIn::AddReferenceType(Name.Text);
		return FAngelscriptBinds(Name.Text);
	}

	/** An unknown name is a failed registration. */
	FAngelscriptBinds ExistingClassForTarget(const FBindString& Name)
	{
		StandIn::RequireType(Name.Text);
		return FAngelscriptBinds(Name.Text);
	}

	FEnumBind EnumForTarget(const FBindString& Name) { return StandIn::AddEnum(Name.Text); }
	void RegisterTypeForTarget(const TSharedRef<FAngelscriptType>& Type) { StandIn::AddTypeEntry(Type); }

	// Whatever follows a callable (names, the trivial flag, user data) is ignored.

	template <typename CallableType, typename... ExtraTypes>
	FAngelscriptBoundFunction BindGlobalFunctionForTarget(
		const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		return {StandIn::AddGlobalFunction(Declaration.Text, StandIn::Erase(Callable))};
	}

	FAngelscriptBoundProperty BindGlobalVariableForTarget(const FBindString& Declaration, const void* Address)
	{
		return {StandIn::AddGlobalVariable(Declaration.Text, Address)};
	}

	// A class's.

	asITypeInfo* GetTypeInfo() { return STANDIN_NO_ENGINE_IN_BINDS ? nullptr : StandIn::FindType(ClassName); }
	bool HasMethod(const FString& Name) { return StandIn::HasMethod(ClassName, Name); }

	template <typename CallableType, typename... ExtraTypes>
	FAngelscriptBoundFunction Method(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		return {StandIn::AddMethod(ClassName, Declaration.Text, StandIn::Erase(Callable))};
	}

	template <typename CallableType, typename... ExtraTypes>
	FAngelscriptBoundFunction Constructor(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		return {StandIn::AddConstructor(ClassName, Declaration.Text, StandIn::Erase(Callable))};
	}

	template <typename CallableType, typename... ExtraTypes>
	FAngelscriptBoundFunction ImplicitConstructor(
		const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		return {StandIn::AddConstructor(ClassName, Declaration.Text, StandIn::Erase(Callable))};
	}

	template <typename CallableType, typename... ExtraTypes>
	FAngelscriptBoundFunction Destructor(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		return {StandIn::AddDestructor(ClassName, Declaration.Text, StandIn::Erase(Callable))};
	}

	template <typename ClassType, typename MemberType>
	FAngelscriptBoundProperty Property(const FBindString& Declaration, MemberType ClassType::* Member)
	{
		return {StandIn::AddProperty(ClassName, Declaration.Text, StandIn::OffsetOf(Member))};
	}

	FAngelscriptBoundProperty Property(const FBindString& Declaration, SIZE_T Offset)
	{
		return {StandIn::AddProperty(ClassName, Declaration.Text, Offset)};
	}

	// Parse only, from here to the end of the public part.

	FAngelscriptBinds ValueClassForTarget(
		const FBindString& Name, UScriptStruct* Struct, const FBindFlags& Flags = FBindFlags());

	template <typename CallableType, typename... ExtraTypes>
	FAngelscriptBoundFunction Factory(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		return AddParseOnly(Declaration, &Callable);
	}

	template <typename CallableType>
	FAngelscriptBoundFunction TemplateCallback(const FBindString& Declaration, CallableType Callable)
	{
		return AddParseOnly(Declaration, &Callable);
	}

	template <typename CallableType, typename... ExtraTypes>
	FAngelscriptBoundFunction BindMethodDirectForTarget(
		const FBindString& /*Class*/, const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		return AddParseOnly(Declaration, &Callable);
	}

	template <typename CallableType, typename... ExtraTypes>
	FAngelscriptBoundFunction BindGlobalFunctionDirectForTarget(
		const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		return AddParseOnly(Declaration, &Callable);
	}

	FAngelscriptBoundFunction GenericMethod(
		const FBindString& Declaration, void (*Function)(asIScriptGeneric*), void* UserData = nullptr);
	FAngelscriptBoundFunction BindGlobalGenericFunctionForTarget(
		const FBindString& Declaration, void (*Function)(asIScriptGeneric*), void* UserData = nullptr);

	/** Its string is a reflected function's name, and no declaration. */
	void RegisterFunctionBindingForTarget(UClass* Class, const FString& FunctionName, const void* Entry);

private:
	friend struct FAngelscriptBind;

	explicit FAngelscriptBinds(const FString& InClassName) : ClassName(InClassName) {}

	static FAngelscriptBoundFunction AddParseOnly(const FBindString& Declaration, const void* Callable);

	FString ClassName;
};

/** What a conditional bind may ask about the build. */
struct FAngelscriptBindPolicy
{
	bool bUseEditorScripts = true;
};

/** Queues a function to run when the script engine starts: by phase, then module, name, file and line. */
struct FAngelscriptBind
{
	using FCallback = void (*)(FAngelscriptBinds&);
	using FPredicate = bool (*)(const FAngelscriptBindPolicy&);

	FAngelscriptBind(FName Name, EAngelscriptBindPhase Phase, FCallback Callback,
		const ANSICHAR* Module = UE_MODULE_NAME, const ANSICHAR* File = __builtin_FILE(), int32 Line = __builtin_LINE())
	{
		Queue(Name, Phase, Callback, Module, File, Line);
	}

	FAngelscriptBind(FName Name, EAngelscriptBindPhase Phase, FCallback Callback, bool bCondition,
		const ANSICHAR* Module = UE_MODULE_NAME, const ANSICHAR* File = __builtin_FILE(), int32 Line = __builtin_LINE())
	{
		Queue(Name, Phase, bCondition ? Callback : nullptr, Module, File, Line);
	}

	FAngelscriptBind(FName Name, EAngelscriptBindPhase Phase, FCallback Callback, FPredicate Condition,
		const ANSICHAR* Module = UE_MODULE_NAME, const ANSICHAR* File = __builtin_FILE(), int32 Line = __builtin_LINE())
	{
		Queue(Name, Phase, Condition(FAngelscriptBindPolicy()) ? Callback : nullptr, Module, File, Line);
	}

	FAngelscriptBind(const FAngelscriptBind&) = delete;

	/** Unlike the port's, a bind leaves the queue with its object, so that a test can have binds of its own. */
	~FAngelscriptBind() { StandIn::UnqueueBind(this); }

private:
	void Queue(FName Name, EAngelscriptBindPhase Phase, FCallback Callback, const ANSICHAR* Module,
		const ANSICHAR* File, int32 Line) const
	{
		const auto Run = [Callback]
		{
			if (FAngelscriptBinds Root{FString()}; Callback != nullptr)
			{
				Callback(Root);
			}
		};
		StandIn::QueueBind({static_cast<int32>(Phase), Run, Module, Name.ToString(), File, Line, this});
	}
};
