// The unusual ways to write a wrapper that must compile without a warning.
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"
#include "UObject/ObjectMacros.h"

// clang-format off

// An event and a derived event, with trailing semicolons and two BINDs on one line.
DECLARE_EVENT_OneParam(UOwner, FEvent, float);
DECLARE_DERIVED_EVENT(UOwner, FEvent, FDerived);
DECLARE_DYNAMIC_DELEGATE_OneParam(FEvent_Dynamic, float, A);
DECLARE_DYNAMIC_DELEGATE_OneParam(FDerived_Dynamic, float, A);
MULTICAST_DELEGATE_WRAPPER_OneParam(FEvent, float, A);
MULTICAST_DELEGATE_WRAPPER_OneParam(FDerived, float, A);
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FEvent, float, A, float32); MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FDerived, float, A, float32);

// A wrapper can be declared ahead, and converts from its native delegate.
struct FDerivedWrapper;
FDerivedWrapper Wrap(FDerived& Event) { return Event; }

// It converts from a pointer and from the registration base, but not from another event with the same parameters.
FDerivedWrapper Wrap(FDerived* Event) { return Event; }
FDerivedWrapper Wrap(FDerived::RegistrationType& Registration) { return Registration; }
void Choose(FDerivedWrapper);
int32 Choose(FEventWrapper);
int32 ChooseForEvent(FEvent& Event) { return Choose(Event); }

// Thread-safe and user policies.
struct FUserPolicy : FDefaultDelegateUserPolicy {};
using FWithPolicy = TDelegate<void(), FUserPolicy>;
DECLARE_TS_MULTICAST_DELEGATE(FThreadSafe);
DECLARE_DYNAMIC_DELEGATE(FWithPolicy_Dynamic);
DECLARE_DYNAMIC_DELEGATE(FThreadSafe_Dynamic);
DELEGATE_WRAPPER(FWithPolicy)
MULTICAST_DELEGATE_WRAPPER(FThreadSafe)
DELEGATE_WRAPPER_BIND(FWithPolicy)
MULTICAST_DELEGATE_WRAPPER_BIND(FThreadSafe)

// In a namespace, among names that could hide the header's or be shadowed by them.
DECLARE_DYNAMIC_DELEGATE(FInNamespace_Dynamic);
namespace Game
{
namespace DelegateWrapperPrivate {}
extern int32 Self, Other, Flags, Binds, Address, Callback, Handle, Object, Params;
DECLARE_DELEGATE(FInNamespace);
DELEGATE_WRAPPER(FInNamespace)
DELEGATE_WRAPPER_BIND(FInNamespace)
}

// In a class, and bound through an alias.
DECLARE_DYNAMIC_DELEGATE(FInClass_Dynamic);
class UOwner : public UObject
{
public:
	DECLARE_EVENT(UOwner, FInClass);
	MULTICAST_DELEGATE_WRAPPER(FInClass);
};
using FInClassWrapper = UOwner::FInClassWrapper;
MULTICAST_DELEGATE_WRAPPER_BIND(FInClass)

// Parameters named like the header's own identifiers and macro parameters.
DECLARE_MULTICAST_DELEGATE_NineParams(FNames, int, int, int, int, int, int, int, int, int);
DECLARE_DYNAMIC_DELEGATE_NineParams(FNames_Dynamic, int, Delegate, int, Callback, int, Handle, int, Self, int, Object,
	int, Native, int, Name, int, T1, int, DelegateWrapperBinds);
MULTICAST_DELEGATE_WRAPPER_NineParams(FNames, int, Delegate, int, Callback, int, Handle, int, Self, int, Object,
	int, Native, int, Name, int, T1, int, DelegateWrapperBinds)
MULTICAST_DELEGATE_WRAPPER_BIND_NineParams(FNames, int, Delegate, int, Callback, int, Handle, int, Self, int, Object,
	int, Native, int, Name, int, T1, int, DelegateWrapperBinds, int, int, int, int, int, int, int, int, int)

// Top-level const, other spellings of a type, UPARAM, and types with a comma.
using FScores = TMap<FName, int32>;
#define SCRIPT_SCORES const TMap<FName, int>&
DECLARE_DELEGATE_ThreeParams(FSpelling, float, int&, const FScores&);
DECLARE_DYNAMIC_DELEGATE_ThreeParams(FSpelling_Dynamic, const float, A, UPARAM(ref) int32&, B, const FScores&, C);
DELEGATE_WRAPPER_ThreeParams(FSpelling, const float, A, UPARAM(ref) int32&, B, FScores const&, C)
DELEGATE_WRAPPER_BIND_ThreeParams(FSpelling, float, A, UPARAM(ref) int32&, B, const FScores&, C, float32, int&, SCRIPT_SCORES)
	// clang-format on
