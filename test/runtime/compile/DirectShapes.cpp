// Uses of DIRECT_DELEGATE that must compile without a warning, and that the stand-in cannot run or need not.
#include "DirectDelegate.h"

// clang-format off

// Every template that scripts have, and a type with a comma in it.
DIRECT_DELEGATE(FContainers, TDelegate<TArray<AActor*>(const TSet<FName>&, TMap<FName, float>&, TOptional<FVector>)>);
DIRECT_DELEGATE(FPointers, TMulticastDelegate<void(TSubclassOf<AActor>, TWeakObjectPtr<AActor>, TObjectPtr<AActor>,
	const TSoftObjectPtr<AActor>&, TSoftClassPtr<AActor>, const TArray<TWeakObjectPtr<const AActor>>&)>);

// Numbers that have no fixed width, a const result, and pointers that are themselves const.
DIRECT_DELEGATE(FSpellings, TDelegate<const FText(SIZE_T, long, TCHAR, AActor* const&, const FVector* const&)>);

// A struct that can only be moved. A script can handle it, but cannot execute the delegate.
struct FMoveOnly
{
	FMoveOnly(FMoveOnly&&) = default;
};
DIRECT_DELEGATE_TYPE("FMoveOnly", FMoveOnly);
DIRECT_DELEGATE(FTakesOwnership, TDelegate<void(FMoveOnly&&, FMoveOnly)>);

// A name that is given outranks the engine's, and makes a shared pointer an ordinary value.
DIRECT_DELEGATE_TYPE("FMyRotator", FRotator);
DIRECT_DELEGATE_TYPE("FSharedVector", TSharedPtr<FVector>);
DIRECT_DELEGATE(FRenamed, TDelegate<TSharedPtr<FVector>(FRotator, TSharedPtr<FVector>&)>);

// A derived event and a user policy, with two lines on one.
DECLARE_EVENT_OneParam(UOwner, FEvent, float);
DECLARE_DERIVED_EVENT(UOwner, FEvent, FDerived);
struct FUserPolicy : FDefaultDelegateUserPolicy {};
DIRECT_DELEGATE(FDerived, FDerived); DIRECT_DELEGATE(FWithPolicy, TDelegate<void(), FUserPolicy>);

// In a namespace, among names that could hide the header's or be shadowed by them.
namespace Game
{
namespace DirectDelegatePrivate {}
extern int32 Binds, Name, Root, Self;
DECLARE_DELEGATE(FInNamespace);
DIRECT_DELEGATE(FInNamespace, FInNamespace);
}

// clang-format on
