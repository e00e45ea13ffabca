// RUN: rm -rf %t && split-file --leading-lines %s %t
// RUN: %clangxx -std=c++17 %engine -I%S/../Inputs -xc++-header %t/Alias.h -o %t/alias.pch
// RUN: %check %s --source %t/Main.cpp -- -include-pch %t/alias.pch
// RUN: %clangxx -std=c++17 %engine -I%S/../Inputs -xc++-header %t/Struct.h -o %t/struct.pch
// RUN: %check %s --source %t/Main.cpp --errors -- -include-pch %t/struct.pch

// A wrapper in a PCH is checked when the PCH is built, and not again.
// RUN: %clangxx -std=c++17 %engine -I%S/../Inputs -fplugin=%plugin -xc++-header %t/Faulty.h -o %t/faulty.pch 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BUILD --implicit-check-not=warning:
// RUN: %clangxx -std=c++17 -fsyntax-only -Werror -fplugin=%plugin -include-pch %t/faulty.pch %t/FollowsTwin.cpp

//--- Alias.h
#include "AliasWrappers.h"
#include "Shared.h"

//--- Struct.h
#include "StructWrappers.h"
#include "Shared.h"

//--- Shared.h
#define TWIN(Name)                                                             \
  DECLARE_DELEGATE_OneParam(Name, float);                                      \
  DECLARE_DYNAMIC_DELEGATE_OneParam(Name##_Dynamic, float, Level);
#define WRAP(Name, Type, Parameter)                                            \
  TWIN(Name) DELEGATE_WRAPPER_OneParam(Name, Type, Parameter)

DECLARE_DELEGATE_OneParam(FNative, float);

DECLARE_DELEGATE_OneParam(FTwin, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FTwin_Dynamic, float, /* 0, 1 */ Level);

TWIN(FDirect)
DELEGATE_WRAPPER_OneParam(FDirect, float, // the charge
                          Level)

#define REAL float
WRAP(FRight, REAL, Level)
#undef REAL
#define REAL double
WRAP(FName1, float, Level)
WRAP(FKind, float, Level)
WRAP(FScript, float, Level)

//--- Main.cpp
DECLARE_DYNAMIC_DELEGATE_OneParam(FNative_Dynamic, double, Level);
DELEGATE_WRAPPER_OneParam(FNative, double, Level)
// CHECK: :[[@LINE-1]]:36: warning: {{.*}} [bindcheck-parameter-mismatch]
// CHECK: :[[@LINE-21]]:27: note: 'FNative' takes (float)

DELEGATE_WRAPPER_OneParam(FTwin, float, Amount)
// CHECK: :[[@LINE-1]]:41: warning: {{.*}} [bindcheck-parameter-name]
// CHECK: :[[@LINE-22]]:68: note: 'FTwin_Dynamic' names it 'Level'

DELEGATE_WRAPPER_BIND_OneParam(FDirect, double, Level, float64)
// CHECK: :[[@LINE-1]]:41: warning: {{.*}} [bindcheck-parameter-mismatch]
// CHECK: :[[@LINE-23]]:36: note: the wrapper takes (float)

DELEGATE_WRAPPER_BIND_OneParam(FRight, float, Level, float32)
DELEGATE_WRAPPER_BIND_OneParam(FName1, float, Amount, float32)
// CHECK: :[[@LINE-1]]:47: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FKind, float, Level, float32)
// CHECK: :[[@LINE-1]]:42: warning: {{.*}} [bindcheck-wrapper-kind]
DELEGATE_WRAPPER_BIND_OneParam(FScript, float, Level, float)
// CHECK: :[[@LINE-1]]:55: warning: {{.*}} [bindcheck-float32]

//--- Faulty.h
#include "Alias.h"
WRAP(FFaulty, float, Amount)
// BUILD: :[[@LINE-1]]:22: warning: {{.*}} [bindcheck-parameter-name]

//--- FollowsTwin.cpp
DELEGATE_WRAPPER_BIND_OneParam(FFaulty, float, Level, float32)
