// RUN: rm -rf %t && split-file --leading-lines %s %t
// RUN: %check %s --source %t/Module.Game.cpp

//--- Delegates.h
#pragma once
#include "AliasWrappers.h"

// A header that both files include is reported once.
DECLARE_DELEGATE_OneParam(FOnHit, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnHit_Dynamic, float, Force);
DELEGATE_WRAPPER_OneParam(FOnHit, float, Power)
// CHECK: :[[@LINE-1]]:42: warning: {{.*}} [bindcheck-parameter-name]

DECLARE_DELEGATE(FOnJump);
DECLARE_DYNAMIC_DELEGATE(FOnJump_Dynamic);
DELEGATE_WRAPPER(FOnJump)

//--- First.cpp
#include "Delegates.h"
DELEGATE_WRAPPER_BIND(FOnJump)
DELEGATE_WRAPPER_BIND_OneParam(FOnHit, float, Power, float)
// CHECK: :[[@LINE-1]]:54: warning: {{.*}} [bindcheck-float32]

//--- Second.cpp
#include "Delegates.h"
DELEGATE_WRAPPER_BIND(FOnJump)
// CHECK: :[[@LINE-1]]:23: warning: {{.*}} [bindcheck-duplicate-bind]
// CHECK: First.cpp:[[@LINE-8]]:23: note: the first BIND is here

//--- Module.Game.cpp
#include "First.cpp"
#include "Second.cpp"
