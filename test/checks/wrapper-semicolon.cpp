// RUN: %project
// RUN: touch Events.generated.h Safe.generated.h
// RUN: %check %s --source %t/Main.cpp --fix

// Without UCLASS this is no Unreal build.
// RUN: %check %s --source %t/Main.cpp --silent -- -DNO_REFLECTION

// The compiler's errors in the twin that was lost follow from the finding.
// RUN: %check %s --source %t/Lost.cpp --prefix LOST --errors -- -DSTANDIN_GENERATED_CODE=1
// RUN: %exits 1 %bindcheck --no-cache Lost.cpp -- -std=c++17 %engine -DSTANDIN_GENERATED_CODE=1

//--- Common.h
#pragma once
#include "DelegateWrapper.h"
#ifdef NO_REFLECTION
#define UDELEGATE()
#define USTRUCT()
#else
#include "UObject/ObjectMacros.h"
#endif
typedef TDelegate<void(int32)> FA, FB, FC, FD, FE, FF, FG, FH;
typedef TDelegate<void()> FNone;

//--- Events.h
#include "Common.h"
#include "Events.generated.h"
UDELEGATE()
DECLARE_DYNAMIC_DELEGATE_OneParam(FA_Dynamic, int32, V);
DELEGATE_WRAPPER_OneParam(FA, int32, V)
// CHECK: Events.h:[[@LINE-1]]:27: warning: the wrapper of 'FA' has no ';', so UnrealHeaderTool skips the 'DECLARE_DYNAMIC_DELEGATE_OneParam' after it [bindcheck-wrapper-semicolon]
// CHECK-NEXT: note: the delegate is not reflected
// CHECK-NEXT: Events.h:[[@LINE+2]]:1: note: this is skipped
// FIXED: DELEGATE_WRAPPER_OneParam(FA, int32, V);
DECLARE_DYNAMIC_DELEGATE_OneParam(FB_Dynamic, int32, V);
DECLARE_DYNAMIC_DELEGATE_OneParam(FC_Dynamic, int32, V);

// One semicolon, after the last of a row, is enough.
DELEGATE_WRAPPER_OneParam(FB, int32, V)
DELEGATE_WRAPPER_OneParam(FC, int32, V) // Not here;
// CHECK: Events.h:[[@LINE-1]]:27: warning: {{.*}} skips the 'USTRUCT' after it [bindcheck-wrapper-semicolon]
// FIXED: DELEGATE_WRAPPER_OneParam(FB, int32, V){{$}}
// FIXED: DELEGATE_WRAPPER_OneParam(FC, int32, V); // Not here;
USTRUCT()
struct FPayload {};

//--- Safe.h
#include "Common.h"
#include "Safe.generated.h"
UDELEGATE()
DECLARE_DYNAMIC_DELEGATE(FNone_Dynamic);
// The tool takes a name in capitals for a macro.
DELEGATE_WRAPPER(FNone)
DECLARE_DYNAMIC_DELEGATE_OneParam(FD_Dynamic, int32, V);
DELEGATE_WRAPPER_OneParam(FD, int32, V) ;
DECLARE_DYNAMIC_DELEGATE_OneParam(FE_Dynamic, int32, V);
DELEGATE_WRAPPER_OneParam(FE, int32, V)
struct FNotReflected {};
DECLARE_DYNAMIC_DELEGATE_OneParam(FF_Dynamic, int32, V);
DECLARE_DYNAMIC_DELEGATE_OneParam(FG_Dynamic, int32, V);
DELEGATE_WRAPPER_OneParam(FF, int32, V)
DELEGATE_WRAPPER_OneParam(FG, int32, V)
#if 0
#if 1
#endif
DECLARE_DYNAMIC_DELEGATE(FRetired_Dynamic);
#endif

//--- Main.cpp
#include "Events.h"
#include "Safe.h"

//--- Lost.generated.h
#define CURRENT_FILE_ID FID_Lost
#define FID_Lost_80_DELEGATE static void FH_Dynamic_DelegateWrapper();

//--- Lost.h
#include "Common.h"
#include "Lost.generated.h"
UDELEGATE()
DECLARE_DYNAMIC_DELEGATE_OneParam(FH_Dynamic, int32, V);
DELEGATE_WRAPPER_OneParam(FH, int32, V)
// LOST: Lost.h:[[@LINE-1]]:27: warning: {{.*}} [bindcheck-wrapper-semicolon]
DECLARE_DYNAMIC_DELEGATE(FNone_Dynamic);

//--- Lost.cpp
#include "Lost.h"
