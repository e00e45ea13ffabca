// The fork's binding API. With -DSTANDIN_NAMED_BINDS=1, FBind takes a leading name and a defaulted last argument.
//
// Entry points marked "parse only" have no definition: they serve the checker's tests, and do not link.
#pragma once

#include "Angelscript/BindMacros.h"
#include "CoreMinimal.h"

#if defined(__GNUC__) || defined(__clang__)
#define AS_FORCE_LINK [[gnu::used]]
#else
#define AS_FORCE_LINK
#endif

class asCObjectType;
class asCScriptFunction;
class asIScriptGeneric;
class asITypeInfo;

struct FBindString
{
	FBindString(const ANSICHAR* InText) : Text(InText) {}
	FBindString(const TCHAR* InText) : Text(InText) {}
	FBindString(const FString& InText) : Text(InText) {}

	FString Text;
};

struct FBindFlags
{
	bool bPOD = false;
	bool bTemplate = false;
	FString TemplateType;
};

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
#else
		FBind(int32 Order, const TFunction<void()>& Function) { Queue(Order, Function); }
		FBind(EOrder Order, const TFunction<void()>& Function) { Queue(int32(Order), Function); }
		FBind(const TFunction<void()>& Function) { Queue(0, Function); }
#endif
	};

	/** Parse only. */
	struct FNamespace
	{
		FNamespace(const FBindString& Name);
		~FNamespace();
	};

	/** Parse only. */
	struct FEnumBind
	{
		struct FElement
		{
			template <typename EnumType>
			FElement& operator=(EnumType InValue)
			{
				Value = static_cast<int32>(InValue);
				return *this;
			}

			int32 Value;
		};

		FElement operator[](const FBindString& Name);
	};

	template <typename T>
	static FAngelscriptBinds ValueClass(const FBindString& Name, const FBindFlags& Flags = FBindFlags())
	{
		return ValueClass(Name, sizeof(T), Flags);
	}
	static FAngelscriptBinds ValueClass(const FBindString& Name, SIZE_T Size, const FBindFlags& Flags = FBindFlags());
	static FAngelscriptBinds ReferenceClass(const FBindString& Name, UClass* Class);
	static FAngelscriptBinds ExistingClass(const FBindString& Name) { return FAngelscriptBinds(Name.Text); }

	// Whatever follows a callable (names, the trivial flag, user data) is ignored.

	template <typename CallableType, typename... ExtraTypes>
	void Method(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		AddMethod(Declaration, StandIn::Erase(Callable));
	}

	template <typename CallableType, typename... ExtraTypes>
	void Constructor(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		AddConstructor(Declaration, StandIn::Erase(Callable));
	}

	template <typename CallableType, typename... ExtraTypes>
	void ImplicitConstructor(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		AddConstructor(Declaration, StandIn::Erase(Callable));
	}

	template <typename CallableType, typename... ExtraTypes>
	void Destructor(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		AddDestructor(Declaration, StandIn::Erase(Callable));
	}

	template <typename CallableType, typename... ExtraTypes>
	static void BindGlobalFunction(const FBindString& Declaration, CallableType Callable, const ExtraTypes&...)
	{
		AddGlobalFunction(Declaration, StandIn::Erase(Callable));
	}

	template <typename ClassType, typename MemberType>
	void Property(const FBindString& Declaration, MemberType ClassType::* Member)
	{
		alignas(ClassType) char Bytes[sizeof(ClassType)] = {};
		const void* Address = &(reinterpret_cast<ClassType*>(Bytes)->*Member);
		Property(Declaration, static_cast<SIZE_T>(static_cast<const char*>(Address) - Bytes));
	}
	void Property(const FBindString& Declaration, SIZE_T Offset);

	static void BindGlobalVariable(const FBindString& Declaration, const void* Address);
	static void SetPreviousBindNoDiscard(bool bNoDiscard);

	// Parse only, from here to the end of the public part.

	static FAngelscriptBinds ValueClass(
		const FBindString& Name, UScriptStruct* Struct, const FBindFlags& Flags = FBindFlags());
	static FEnumBind Enum(const FBindString& Name);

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

	static void Queue(int32 Order, const TFunction<void()>& Function);
	void AddMethod(const FBindString& Declaration, const FBoundFunction& Function);
	void AddConstructor(const FBindString& Declaration, const FBoundFunction& Function);
	void AddDestructor(const FBindString& Declaration, const FBoundFunction& Function);
	static void AddGlobalFunction(const FBindString& Declaration, const FBoundFunction& Function);
	static void AddParseOnly(const FBindString& Declaration, const void* Callable);

	FString ClassName;
};
