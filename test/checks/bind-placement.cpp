// RUN: rm -rf %t && split-file --leading-lines %s %t
// RUN: %check %s --source %t/Main.cpp
// RUN: %check %s --source %t/Module.Game.2.cpp --prefix UNITY

//--- Wrappers.h
#pragma once
#include "OwnWrappers.h"

#define WRAP(Name)                                                             \
  DECLARE_DELEGATE(Name);                                                      \
  DECLARE_DYNAMIC_DELEGATE(Name##_Dynamic);                                    \
  DELEGATE_WRAPPER(Name)
WRAP(FInHeader) WRAP(FInSource) WRAP(FInMain) WRAP(FForwarded)

// Silent: what counts is where the macro is used.
#define BIND_FORWARDED DELEGATE_WRAPPER_BIND(FForwarded)

//--- Binds.h
#include "Wrappers.h"
DELEGATE_WRAPPER_BIND(FInHeader)
// CHECK: :[[@LINE-1]]:23: warning: the BIND of 'FInHeader' is in a header; move it to a .cpp file that nothing includes [bindcheck-bind-placement]
// CHECK: Main.cpp:[[@LINE+12]]:10: note: the file is included here
// UNITY: :[[@LINE-3]]:23: warning: the BIND of 'FInHeader' is in a header; {{.*}} [bindcheck-bind-placement]

//--- Included.cpp
#include "Wrappers.h"
DELEGATE_WRAPPER_BIND(FInSource)
// CHECK: :[[@LINE-1]]:23: warning: the BIND of 'FInSource' is in a source file that another file includes; {{.*}} [bindcheck-bind-placement]
// CHECK: note: each file that compiles it registers the wrapper's methods again

//--- Main.cpp
// BINDs in the main file are in their place.
#include "Wrappers.h"
#include "Binds.h"
#include "Included.cpp"
DELEGATE_WRAPPER_BIND(FInMain)
BIND_FORWARDED

//--- Module.Game.2.cpp
// A unity file excuses the source files that it includes, but not the headers.
#include "Binds.h"
#include "Included.cpp"
