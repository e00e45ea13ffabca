// Only a whole project shows that nothing registers a type.
//
// RUN: %project
// DEFINE: %{run} = %bindcheck --no-cache -p %t

// RUN: %database Binds.cpp User.cpp -- -std=c++17 %engine
// RUN: not %{run} > %t/out 2>&1
// RUN: FileCheck %s --input-file=%t/out --implicit-check-not=warning:

// Part of a project proves nothing.
// RUN: %{run} %t/Binds.cpp

// The option vouches for registrations that are out of sight.
// RUN: %{run} --registered-types=FDelegateHandle=Early,FOnDropWrapper

// So does any other file, with a BIND or by hand.
// RUN: %database Binds.cpp User.cpp Rest.cpp -- -std=c++17 %engine
// RUN: %{run}

// A computed name with a bare size may be any type's.
// RUN: %database Binds.cpp Table.cpp -- -std=c++17 %engine
// RUN: %{run} 2>&1 | grep '1 with a type that could be any'

// One with a reflected struct is not a wrapper's or the handle's, and neither
// is the fork's own passing on of a name.
// RUN: %database Binds.cpp Table.cpp -- -std=c++17 %engine -DREFLECTED
// RUN: not %{run} 2>&1 | FileCheck %s

//--- Binds.cpp
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "Events.h"

// A single-cast wrapper needs no handle.
DELEGATE_WRAPPER_BIND(FOnAsk);
MULTICAST_DELEGATE_WRAPPER_BIND(FOnRing);
// CHECK: Binds.cpp:[[@LINE-1]]:33: warning: the BIND of 'FOnRing' needs 'FDelegateHandle', which nothing in the project registers [bindcheck-unbound-type]
// CHECK: note: the methods that add and remove a callback fail at start-up, in every multicast wrapper

//--- Events.h
#pragma once
#include "DelegateWrapper.h"

DECLARE_DELEGATE(FOnAsk);
DECLARE_DYNAMIC_DELEGATE(FOnAsk_Dynamic);
DELEGATE_WRAPPER(FOnAsk);

DECLARE_MULTICAST_DELEGATE(FOnRing);
DECLARE_DYNAMIC_DELEGATE(FOnRing_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FOnRing);

// Reported once, though two files include it.
DECLARE_DELEGATE(FOnDrop);
DECLARE_DYNAMIC_DELEGATE(FOnDrop_Dynamic);
DELEGATE_WRAPPER(FOnDrop);
// CHECK: Events.h:[[@LINE-1]]:18: warning: nothing in the project registers 'FOnDropWrapper'; add a 'DELEGATE_WRAPPER_BIND' to a .cpp file [bindcheck-unbound-type]
// CHECK: note: scripts do not know the type, and each bind that names it fails at start-up

//--- User.cpp
#include "Events.h"

//--- Rest.cpp
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "Events.h"

DELEGATE_WRAPPER_BIND(FOnDrop);
FAngelscriptBinds::FBind Handle([] {
  FAngelscriptBinds::ValueClass<FDelegateHandle>("FDelegateHandle");
});

//--- Table.cpp
#include "AngelscriptBinds.h"

void bindOne(const FString &Name, UScriptStruct *Struct) {
#ifdef REFLECTED
  FAngelscriptBinds::ValueClass(Name, Struct, FBindFlags());
#else
  FAngelscriptBinds::ValueClass(Name, 8, FBindFlags());
#endif
}
#ifdef REFLECTED
FAngelscriptBinds FAngelscriptBinds::ValueClass(const FBindString &Name, UScriptStruct *, const FBindFlags &Flags) {
  return ValueClass(Name, 8, Flags);
}
#endif
