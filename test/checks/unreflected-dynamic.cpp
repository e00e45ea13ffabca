// RUN: rm -rf %t && split-file --leading-lines %s %t
// RUN: cd %t && touch Seen.generated.h Unmarked.generated.h Hidden.generated.h
// RUN: %check %s --source %t/Main.cpp -- -include UObject/ObjectMacros.h

// Without UCLASS this is no Unreal build.
// RUN: %check %s --source %t/Plain.cpp --silent

// Up to 5.7 a missed twin sets off compiler errors too.
// RUN: %check %s --source %t/Plain.cpp --prefix ERRORS --errors -- -include UObject/ObjectMacros.h -DSTANDIN_GENERATED_CODE=1

//--- Seen.h
#ifndef SEEN_H
#define SEEN_H
#include "Seen.generated.h"

DECLARE_DYNAMIC_DELEGATE(FSeen_Dynamic);

#if WITH_EDITOR
DECLARE_DYNAMIC_DELEGATE(FEditor_Dynamic);
#endif

  UCLASS(Blueprintable, meta = (DisplayName = "Seen"))
class USeen : public UObject {
  GENERATED_BODY()
public:
  DECLARE_DYNAMIC_DELEGATE(FMember_Dynamic);
};
#endif

//--- Ungenerated.h
#include "Seen.generated.h"
UDELEGATE()
DECLARE_DYNAMIC_DELEGATE(FUngenerated_Dynamic);

//--- Unmarked.h
#include "Unmarked.generated.h"
// UCLASS() in a comment does not count.
DECLARE_DYNAMIC_DELEGATE(FUnmarked_Dynamic);

//--- Hidden.h
#include "Hidden.generated.h"
UENUM()
enum class EHidden : uint8 { A };

namespace Game {
DECLARE_DYNAMIC_DELEGATE(FNamespace_Dynamic);
}

struct FPlain {
  DECLARE_DYNAMIC_DELEGATE(FClass_Dynamic);
};

#ifdef WITH_EDITOR
DECLARE_DYNAMIC_DELEGATE(FIfdef_Dynamic);
#endif

#define TWIN(Name) DECLARE_DYNAMIC_DELEGATE(Name##_Dynamic)
TWIN(FMacro);

//--- Main.cpp
#define WITH_EDITOR 1
#include "OwnWrappers.h"
#include "Hidden.h"
#include "Seen.h"
#include "Ungenerated.h"
#include "Unmarked.h"

typedef TDelegate<void()> FSeen, FEditor, FMember, FUngenerated, FUnmarked,
    FNamespace, FClass, FIfdef, FMacro, FSource;
using FMember_Dynamic = USeen::FMember_Dynamic;
using FClass_Dynamic = FPlain::FClass_Dynamic;
using Game::FNamespace_Dynamic;
DECLARE_DYNAMIC_DELEGATE(FSource_Dynamic);

DELEGATE_WRAPPER(FSeen)
DELEGATE_WRAPPER(FEditor)
DELEGATE_WRAPPER(FMember)

DELEGATE_WRAPPER(FUngenerated)
// CHECK: :[[@LINE-1]]:18: warning: UnrealHeaderTool will not see 'FUngenerated_Dynamic', because its header does not include 'Ungenerated.generated.h' [bindcheck-unreflected-dynamic]
// CHECK: note: the script engine never learns of the delegate
// CHECK: :[[@LINE-49]]:26: note: 'FUngenerated_Dynamic' is declared here
DELEGATE_WRAPPER_BIND(FUngenerated)
DELEGATE_WRAPPER(FUnmarked)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}no line in its header starts with UCLASS{{.*}} [bindcheck-unreflected-dynamic]
DELEGATE_WRAPPER(FNamespace)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}inside a namespace [bindcheck-unreflected-dynamic]
DELEGATE_WRAPPER(FClass)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}inside a class that is not reflected [bindcheck-unreflected-dynamic]
DELEGATE_WRAPPER(FIfdef)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}inside an #ifdef{{.*}} [bindcheck-unreflected-dynamic]
DELEGATE_WRAPPER(FMacro)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}does not come straight from a DECLARE_DYNAMIC_DELEGATE macro [bindcheck-unreflected-dynamic]
DELEGATE_WRAPPER(FSource)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}not in a header [bindcheck-unreflected-dynamic]

//--- Plain.h
#include "OwnWrappers.h"
DECLARE_DELEGATE_OneParam(FOnHit, int32);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnHit_Dynamic, int32, Count);
DELEGATE_WRAPPER_OneParam(FOnHit, int32, Count)
// ERRORS: :[[@LINE-1]]:27: warning: {{.*}} [bindcheck-unreflected-dynamic]

//--- Plain.cpp
#include "Plain.h"
DELEGATE_WRAPPER_BIND_OneParam(FOnHit, int32, Count, int)
