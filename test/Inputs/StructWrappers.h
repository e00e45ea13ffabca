// Wrapper macros that spell out a struct, with the parameters' names. A BIND
// binds lambdas, under declarations made of its stringified arguments.
#pragma once

#include "AngelscriptBinds.h"

// clang-format off
#define TEAM_STRUCT(Name) \
  struct Name##Wrapper { \
    Name *Native = nullptr; \
    Name##Wrapper() = default; \
    Name##Wrapper(Name &In) : Native(&In) {}

#define TEAM_SINGLE(Name, Params, Args) \
  TEAM_STRUCT(Name) \
    void BindDynamicDelegate(const Name##_Dynamic &Twin) const { \
      Native->BindWeakLambda(Twin.GetUObject(), \
                             [Twin] Params { Twin.ExecuteIfBound Args; }); \
    } \
    void ExecuteIfBound Params const { Native->ExecuteIfBound Args; } \
  };

#define TEAM_MULTI(Name, Params, Args) \
  TEAM_STRUCT(Name) \
    FDelegateHandle AddDynamicDelegate(const Name##_Dynamic &Twin) const { \
      return Native->AddWeakLambda(Twin.GetUObject(), \
                                   [Twin] Params { Twin.ExecuteIfBound Args; }); \
    } \
    void Broadcast Params const { Native->Broadcast Args; } \
  };

#define TEAM_BIND(Name, Result, Add, Call, Script, Args, ...) \
  AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_##Name##_Early( \
      (int32)FAngelscriptBinds::EOrder::Early - 100, [] { \
        FAngelscriptBinds::ValueClass<Name##Wrapper>(#Name "Wrapper", FBindFlags()); \
      }); \
  AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_##Name##_Late( \
      (int32)FAngelscriptBinds::EOrder::Late + 10000, [] { \
        auto Type = FAngelscriptBinds::ExistingClass(#Name "Wrapper"); \
        Type.Constructor("void f()", [](Name##Wrapper *At) { new (At) Name##Wrapper(); }); \
        Type.Method(#Result " " #Add "(const " #Name "_Dynamic& Twin) const", \
                    &Name##Wrapper::Add); \
        Type.Method("void " #Call "(" Script ") const", \
                    [](const Name##Wrapper &Self, ##__VA_ARGS__) { Self.Call Args; }); \
      });

#define DELEGATE_WRAPPER(Name) \
  TEAM_SINGLE(Name, (), ())
#define DELEGATE_WRAPPER_OneParam(Name, T1, N1) \
  TEAM_SINGLE(Name, (T1 N1), (N1))
#define DELEGATE_WRAPPER_TwoParams(Name, T1, N1, T2, N2) \
  TEAM_SINGLE(Name, (T1 N1, T2 N2), (N1, N2))
#define DELEGATE_WRAPPER_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
  TEAM_SINGLE(Name, (T1 N1, T2 N2, T3 N3), (N1, N2, N3))
#define DELEGATE_WRAPPER_BIND(Name) \
  TEAM_BIND(Name, void, BindDynamicDelegate, ExecuteIfBound, \
            "", ())
#define DELEGATE_WRAPPER_BIND_OneParam(Name, T1, N1, S1) \
  TEAM_BIND(Name, void, BindDynamicDelegate, ExecuteIfBound, \
            #S1 " " #N1, (N1), T1 N1)
#define DELEGATE_WRAPPER_BIND_TwoParams(Name, T1, N1, T2, N2, S1, S2) \
  TEAM_BIND(Name, void, BindDynamicDelegate, ExecuteIfBound, \
            #S1 " " #N1 ", " #S2 " " #N2, (N1, N2), T1 N1, T2 N2)
#define DELEGATE_WRAPPER_BIND_ThreeParams(Name, T1, N1, T2, N2, T3, N3, S1, S2, S3) \
  TEAM_BIND(Name, void, BindDynamicDelegate, ExecuteIfBound, \
            #S1 " " #N1 ", " #S2 " " #N2 ", " #S3 " " #N3, (N1, N2, N3), T1 N1, T2 N2, T3 N3)

#define MULTICAST_DELEGATE_WRAPPER(Name) \
  TEAM_MULTI(Name, (), ())
#define MULTICAST_DELEGATE_WRAPPER_OneParam(Name, T1, N1) \
  TEAM_MULTI(Name, (T1 N1), (N1))
#define MULTICAST_DELEGATE_WRAPPER_TwoParams(Name, T1, N1, T2, N2) \
  TEAM_MULTI(Name, (T1 N1, T2 N2), (N1, N2))
#define MULTICAST_DELEGATE_WRAPPER_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
  TEAM_MULTI(Name, (T1 N1, T2 N2, T3 N3), (N1, N2, N3))
#define MULTICAST_DELEGATE_WRAPPER_BIND(Name) \
  TEAM_BIND(Name, FDelegateHandle, AddDynamicDelegate, Broadcast, \
            "", ())
#define MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(Name, T1, N1, S1) \
  TEAM_BIND(Name, FDelegateHandle, AddDynamicDelegate, Broadcast, \
            #S1 " " #N1, (N1), T1 N1)
#define MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(Name, T1, N1, T2, N2, S1, S2) \
  TEAM_BIND(Name, FDelegateHandle, AddDynamicDelegate, Broadcast, \
            #S1 " " #N1 ", " #S2 " " #N2, (N1, N2), T1 N1, T2 N2)
#define MULTICAST_DELEGATE_WRAPPER_BIND_ThreeParams(Name, T1, N1, T2, N2, T3, N3, S1, S2, S3) \
  TEAM_BIND(Name, FDelegateHandle, AddDynamicDelegate, Broadcast, \
            #S1 " " #N1 ", " #S2 " " #N2 ", " #S3 " " #N3, (N1, N2, N3), T1 N1, T2 N2, T3 N3)

// clang-format on
