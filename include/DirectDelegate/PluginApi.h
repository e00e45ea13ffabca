// The parts of the Angelscript plugin that direct delegates use, with the differences between its versions hidden.
#pragma once

#include "CoreMinimal.h"
#include "Logging/LogMacros.h"

// The ports' headers use these without including them, which works only under the engine's precompiled header.
#include "HAL/FileManager.h"
#include "Misc/CoreDelegates.h"
#include "Misc/FileHelper.h"

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "AngelscriptType.h"
#include "ClassGenerator/ASClass.h"
#include "ClassGenerator/AngelscriptClassGenerator.h"

// Some versions call the manager FAngelscriptEngine, and can run several script engines at once.
#if __has_include("AngelscriptEngine.h")
#include "AngelscriptEngine.h"
#define DIRECT_DELEGATE_PRIVATE_SEVERAL_ENGINES 1
#else
#include "AngelscriptManager.h"
#define DIRECT_DELEGATE_PRIVATE_SEVERAL_ENGINES 0
#endif

// clang-format off
#include "StartAngelscriptHeaders.h"
#if __has_include("as_context.h")
#include "as_context.h"
#else
#include "source/as_context.h"
#endif
#include "EndAngelscriptHeaders.h"

// The newer binder, whose binds are FAngelscriptBind objects with a phase, is known by its lack of this macro.
#ifdef SCRIPT_BIND_DOCUMENTATION
#define DIRECT_DELEGATE_PRIVATE_NEWER_BINDER 0
#else
#define DIRECT_DELEGATE_PRIVATE_NEWER_BINDER 1
#endif

// What the macros below stand for, in either binder:
//
//     BIND(Variable, "Name", When, Statements)  declares a bind that runs the statements.
//     FIRST, LAST                               are its When: before, or after, the binds that people write by hand.
//     ROOT(ValueClass)                          is that function of the binder, inside the statements.
//     Binds.Method(...) DOCUMENT("Text")        documents a method and ends the statement.
#if DIRECT_DELEGATE_PRIVATE_NEWER_BINDER

#define DIRECT_DELEGATE_PRIVATE_BIND(Variable, Name, When, ...) \
	FAngelscriptBind Variable(TEXT("DirectDelegate." Name), When, [](FAngelscriptBinds& DirectDelegateRoot) { __VA_ARGS__ })
#define DIRECT_DELEGATE_PRIVATE_FIRST EAngelscriptBindPhase::TypeDeclarations
#define DIRECT_DELEGATE_PRIVATE_LAST EAngelscriptBindPhase::PostReflectionBindings
#define DIRECT_DELEGATE_PRIVATE_ROOT(Function) DirectDelegateRoot.Function##ForTarget
#define DIRECT_DELEGATE_PRIVATE_DOCUMENT(Text) .Documentation(TEXT(Text));

#else

// The setting that DelegateWrapper.h has for a plugin whose FBind must be given a name.
#if defined(DELEGATE_WRAPPER_NAMED_BINDS) && DELEGATE_WRAPPER_NAMED_BINDS
#define DIRECT_DELEGATE_PRIVATE_BIND(Variable, Name, When, ...) \
	FAngelscriptBinds::FBind Variable(FName("DirectDelegate." Name), When, [] { __VA_ARGS__ })
#else
#define DIRECT_DELEGATE_PRIVATE_BIND(Variable, Name, When, ...) \
	FAngelscriptBinds::FBind Variable(When, [] { __VA_ARGS__ })
#endif
#define DIRECT_DELEGATE_PRIVATE_FIRST static_cast<int32>(FAngelscriptBinds::EOrder::Early) - 100
#define DIRECT_DELEGATE_PRIVATE_LAST static_cast<int32>(FAngelscriptBinds::EOrder::Late) + 10000
#define DIRECT_DELEGATE_PRIVATE_ROOT(Function) FAngelscriptBinds::Function
#define DIRECT_DELEGATE_PRIVATE_DOCUMENT(Text) ; SCRIPT_BIND_DOCUMENTATION(Text)

#endif
// clang-format on

namespace DirectDelegatePrivate
{
#if DIRECT_DELEGATE_PRIVATE_SEVERAL_ENGINES
using FManager = FAngelscriptEngine;
#else
using FManager = FAngelscriptManager;
#endif

// The event that follows a reload, in each place where a version keeps it. Of the overloads that compile, the one with
// the highest rank is chosen.
template <int32 Rank>
struct TRank : TRank<Rank - 1>
{
};
template <>
struct TRank<0>
{
};

template <typename ManagerType>
auto FindReloadEvent(ManagerType& Manager, TRank<2>) -> decltype(Manager.GetOnPostReload())
{
	return Manager.GetOnPostReload();
}

template <typename ManagerType>
auto FindReloadEvent(ManagerType& Manager, TRank<1>) -> decltype(Manager.GetHooks().GetOnPostReload())
{
	return Manager.GetHooks().GetOnPostReload();
}

template <typename ManagerType, typename GeneratorType = FAngelscriptClassGenerator>
auto& FindReloadEvent(ManagerType&, TRank<0>)
{
	return GeneratorType::OnPostReload;
}

/** The event that follows each reload of the running script's engine. It may end with that engine. */
inline auto& GetReloadEvent()
{
	return FindReloadEvent(FManager::Get(), TRank<2>());
}

/** The script engine with which a class's binder registers. Null where binds run before there is any engine. */
inline const asIScriptEngine* FindScriptEngine(FAngelscriptBinds& Binds)
{
	const asITypeInfo* Type = Binds.GetTypeInfo();
	return Type != nullptr ? Type->GetEngine() : nullptr;
}

/** A script context, borrowed until the end of the scope. Inside another script call it nests in that one's. */
class FContextScope
{
public:
#if DIRECT_DELEGATE_PRIVATE_SEVERAL_ENGINES
	explicit FContextScope(const asIScriptFunction& Function) : Pooled(Function.GetEngine()) {}
#else
	explicit FContextScope(const asIScriptFunction&) {}
#endif

	asCContext& Get() const { return *static_cast<asCContext*>(Pooled); }

private:
	FAngelscriptPooledContextBase Pooled;
};

/** The script class of an object, or of its nearest parent. Null if it has none. */
inline const UASClass* FindScriptClass(const UObject& Object)
{
	return UASClass::GetFirstASClass(const_cast<UObject*>(&Object));
}

/** Stops the script that called into C++, once C++ returns to it. */
inline void ThrowScriptError(const FString& Message)
{
	FManager::Throw(TCHAR_TO_ANSI(*Message));
}

/** For a fault that no running script is to blame for. */
inline void LogError(const FString& Message)
{
	UE_LOG(Angelscript, Error, TEXT("%s"), *Message);
}
} // namespace DirectDelegatePrivate
