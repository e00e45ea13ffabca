// The fork's binding API. With -DSTANDIN_NAMED_BINDS=1, FBind takes a leading name and a defaulted last argument. The
// folder NewerPort has the newer binder, which takes this one's place.
//
// Entry points marked "parse only" have no definition: they serve the checker's tests, and do not link.
#pragma once

#include "Angelscript/BindMacros.h"
#include "Angelscript/Registry.h"
#include "AngelscriptType.h"
#include "CoreMinimal.h"
#include "StaticJIT/StaticJITBinds.h"

class asCObjectType;
class asCScriptFunction;
class asIScriptGeneric;
class asITypeInfo;

#define STANDIN_NEWER_BINDER 0

struct FAngelscriptBinds
{
	enum class EOrder : int32
	{
		Early = -100,
		Normal = 0,
		Late = 100,
	};

	/** Queues a function to run, by order, when the script engine starts. */
	struct FBind
	{
#if defined(STANDIN_NAMED_BINDS) && STANDIN_NAMED_BINDS
		FBind(FName, int32 Order, const TFunction<void()>& Function, bool = true) { Queue(Order, Function); }
		FBind(FName, EOrder Order, const TFunction<void()>& Function, bool = true) { Queue(int32(Order), Function); }
		FBind(FName, const TFunction<void()>& Function, bool = true) { Queue(0, Function); }
#elif __has_include(<AngelscriptEngine.h>)
		// In the second port the name is optional.
		FBind(FName, int32 Order, const TFunction<void()>& Function) { Queue(Order, Function); }
		FBind(FName, EOrder Order, const TFunction<void()>& Function) { Queue(int32(Order), Function); }
		FBind(FName, const TFunction<void()>& Function) { Queue(0, Function); }
		FBind(int32 Order, const TFunction<void()>& Function, const ANSICHAR* = "") { Queue(Order, Function); }
		FBind(EOrder Order, const TFunction<void()>& Function, const ANSICHAR* = "") { Queue(int32(Order), Function); }
		FBind(const TFunction<void()>& Function, const ANSICHAR* = "") { Queue(0, Function); }
#else
		FBind(int32 Order, const TFunction<void()>& Function) { Queue(Order, Function); }
		FBind(EOrder Order, const TFunction<void()>& Function) { Queue(int32(Order), Function); }
		FBind(const TFunction<void()>& Function) { Queue(0, Function); }
#endif
	};

	static void RegisterBinds(int32 Order, const TFunction<void()>& Function) { Queue(Order, Function); }

	struct FNamespace
	{
		FNamespace(const FBindString& Name) : Outer(StandIn::SwapNamespace(Name.Text)) {}
		~FNamespace() { StandIn::SwapNamespace(Outer); }

	private:
		FString Outer;
	};

	using FEnumBind = StandIn::FEnumBinder;

	template <typename T>
	static FAngelscriptBinds ValueClass(const FBindString& Name, const FBindFlags& Flags = FBindFlags())
	{
		return ValueClass(Name, sizeof(T), Flags);
	}
	static FAngelscriptBinds ValueClass(const FBindString& Name, SIZE_T Size, const FBindFlags& Flags = FBindFlags())
	{
		StandIn::AddValueType(Name.Text, Size, Flags);
		return FAngelscriptBinds(Name.Text);
	}
	static FAngelscriptBinds ReferenceClass(const FBindString& Name, UClass*)
	{
		StandIn::AddReferenceType(Name.Text);
		return FAngelscriptBinds(Name.Text);
	}
	static FAngelscriptBinds ExistingClass(const FBindString& Name) { return FAngelscriptBinds(Name.Text); }
	static FEnumBind Enum(const FBindString& Name) { return StandIn::AddEnum(Name.Text); }

	asITypeInfo* GetTypeInfo() { return StandIn::FindType(ClassName); }
	bool HasMethod(const FString& Name) { return StandIn::HasMethod(ClassName, Name); }

	// Whatever follows a callable (names, the trivial flag, user data) is ignored.

	template <typename CallableType, typename... ExtraTypes>
	void Method(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		StandIn::AddMethod(ClassName, Declaration.Text, StandIn::Erase(Callable));
	}

	template <typename CallableType, typename... ExtraTypes>
	void Constructor(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		StandIn::AddConstructor(ClassName, Declaration.Text, StandIn::Erase(Callable));
	}

	template <typename CallableType, typename... ExtraTypes>
	void ImplicitConstructor(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		StandIn::AddConstructor(ClassName, Declaration.Text, StandIn::Erase(Callable));
	}

	template <typename CallableType, typename... ExtraTypes>
	void Destructor(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		StandIn::AddDestructor(ClassName, Declaration.Text, StandIn::Erase(Callable));
	}

	template <typename CallableType, typename... ExtraTypes>
	static void BindGlobalFunction(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		StandIn::AddGlobalFunction(Declaration.Text, StandIn::Erase(Callable));
	}

	template <typename ClassType, typename MemberType>
	void Property(const FBindString& Declaration, MemberType ClassType::* Member)
	{
		StandIn::AddProperty(ClassName, Declaration.Text, StandIn::OffsetOf(Member));
	}
	void Property(const FBindString& Declaration, SIZE_T Offset)
	{
		StandIn::AddProperty(ClassName, Declaration.Text, Offset);
	}

	static void BindGlobalVariable(const FBindString& Declaration, const void* Address)
	{
		StandIn::AddGlobalVariable(Declaration.Text, Address);
	}
	static void SetPreviousBindNoDiscard(bool bNoDiscard)
	{
		StandIn::SetNoDiscard(StandIn::GetPreviousFunction(), bNoDiscard);
	}
	static void SetPreviousBindIsEditorOnly(bool) {}

	// Parse only, from here to the end of the public part.

	static FAngelscriptBinds ValueClass(
		const FBindString& Name, UScriptStruct* Struct, const FBindFlags& Flags = FBindFlags());

	template <typename CallableType, typename... ExtraTypes>
	void Factory(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		AddParseOnly(Declaration, &Callable);
	}

	template <typename CallableType>
	void TemplateCallback(const FBindString& Declaration, CallableType Callable)
	{
		AddParseOnly(Declaration, &Callable);
	}

	template <typename CallableType, typename... ExtraTypes>
	void BindMethodDirect(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		AddParseOnly(Declaration, &Callable);
	}

	template <typename CallableType, typename... ExtraTypes>
	static void BindGlobalFunctionDirect(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		AddParseOnly(Declaration, &Callable);
	}

	void GenericMethod(const FBindString& Declaration, void (*Function)(asIScriptGeneric*), void* UserData = nullptr);
	static void BindGlobalGenericFunction(
		const FBindString& Declaration, void (*Function)(asIScriptGeneric*), void* UserData = nullptr);
	static void PreviousBindPassScriptFunctionAsFirstParam();
	static void PreviousBindPassScriptObjectTypeAsFirstParam();

private:
	explicit FAngelscriptBinds(const FString& InClassName) : ClassName(InClassName) {}

	static void Queue(int32 Order, const TFunction<void()>& Function) { StandIn::QueueBind({Order, Function}); }
	static void AddParseOnly(const FBindString& Declaration, const void* Callable);

	FString ClassName;
};
