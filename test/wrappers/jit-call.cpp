// A BIND's script types may pass a value where C++ has a reference, and the
// reverse. The shipped header adapts them, so the static JIT's calls are right.
// RUN: %check %s --silent -- --target=x86_64-linux-gnu
// RUN: %check %s --silent -- --target=x86_64-pc-windows-msvc
// RUN: %check %s --silent -- --target=x86_64-pc-windows-msvc -iquote%root/test/engine/NewerPort
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

DECLARE_DELEGATE_FourParams(FOnValues, int32, FName, FVector, FString);
DECLARE_DYNAMIC_DELEGATE_FourParams(FOnValues_Dynamic, int32, Count, FName, Name, FVector, Place, FString, Text);
DELEGATE_WRAPPER_FourParams(FOnValues, int32, Count, FName, Name, FVector, Place, FString, Text);
DELEGATE_WRAPPER_BIND_FourParams(FOnValues, int32, Count, FName, Name, FVector, Place, FString, Text,
                                 const int&, const FName&, const FVector&, const FString&);

DECLARE_MULTICAST_DELEGATE_FourParams(FOnReferences, const int32&, const FName&, const FVector&, const FString&);
DECLARE_DYNAMIC_DELEGATE_FourParams(FOnReferences_Dynamic, const int32&, Count, const FName&, Name, const FVector&, Place, const FString&, Text);
MULTICAST_DELEGATE_WRAPPER_FourParams(FOnReferences, const int32&, Count, const FName&, Name, const FVector&, Place, const FString&, Text);
MULTICAST_DELEGATE_WRAPPER_BIND_FourParams(FOnReferences, const int32&, Count, const FName&, Name, const FVector&, Place, const FString&, Text,
                                           int, FName, FVector, FString);

// The tests have no standard library for Windows.
#if __has_include(<type_traits>)
#include "DirectDelegate.h"
DIRECT_DELEGATE(FDirectValues, FOnValues);
DIRECT_DELEGATE(FDirectReferences, FOnReferences);

// A direct delegate spells its script types at run time, so the check cannot
// compare them. It spells a number as a value, and a struct as a reference.
template <typename T> using TScriptValue = typename DirectDelegatePrivate::TPassingOf<T>::FScriptValue;
static_assert(std::is_same_v<TScriptValue<const int32&>, int32>);
static_assert(std::is_same_v<TScriptValue<FName>, const FName&>);
static_assert(std::is_same_v<TScriptValue<FString>, const FString&>);
#endif
