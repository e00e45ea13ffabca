// Wrapper macros that derive from a template and drop the parameters' names. A
// BIND binds member pointers through METHODPR casts.
#pragma once

#include "AngelscriptBinds.h"

// clang-format off
template <typename NativeType, typename TwinType, typename... Types>
struct TTeamWrapper {
  NativeType *Native = nullptr;

  void Listen(const TwinType &Twin) const;
  void Call(Types...) const;
};

#define TEAM_BIND(Name, Types, Script) \
  static const FAngelscriptBinds::FBind Name##Type(-200, [] { \
    FAngelscriptBinds::ValueClass<Name##Wrapper>(#Name "Wrapper"); \
  }), Name##Methods(10100, [] { \
    FAngelscriptBinds Type = FAngelscriptBinds::ExistingClass(#Name "Wrapper"); \
    Type.Method("void Listen(const " #Name "_Dynamic& Twin) const", \
                METHOD(Name##Wrapper, Listen)); \
    Type.Method("void Call(" Script ") const", \
                METHODPR(void, Name##Wrapper, Call, Types const)); \
  });

#define DELEGATE_WRAPPER(Name) \
  struct Name##Wrapper : TTeamWrapper<Name, Name##_Dynamic> {};
#define DELEGATE_WRAPPER_OneParam(Name, T1, N1) \
  struct Name##Wrapper : TTeamWrapper<Name, Name##_Dynamic, T1> {};
#define DELEGATE_WRAPPER_TwoParams(Name, T1, N1, T2, N2) \
  struct Name##Wrapper : TTeamWrapper<Name, Name##_Dynamic, T1, T2> {};
#define DELEGATE_WRAPPER_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
  struct Name##Wrapper : TTeamWrapper<Name, Name##_Dynamic, T1, T2, T3> {};
#define DELEGATE_WRAPPER_BIND(Name) \
  TEAM_BIND(Name, (), "")
#define DELEGATE_WRAPPER_BIND_OneParam(Name, T1, N1, S1) \
  TEAM_BIND(Name, (T1), #S1 " " #N1)
#define DELEGATE_WRAPPER_BIND_TwoParams(Name, T1, N1, T2, N2, S1, S2) \
  TEAM_BIND(Name, (T1, T2), #S1 " " #N1 ", " #S2 " " #N2)
#define DELEGATE_WRAPPER_BIND_ThreeParams(Name, T1, N1, T2, N2, T3, N3, S1, S2, S3) \
  TEAM_BIND(Name, (T1, T2, T3), #S1 " " #N1 ", " #S2 " " #N2 ", " #S3 " " #N3)

#define MULTICAST_DELEGATE_WRAPPER(Name) \
  struct Name##Wrapper : TTeamWrapper<Name, Name##_Dynamic> {};
#define MULTICAST_DELEGATE_WRAPPER_OneParam(Name, T1, N1) \
  struct Name##Wrapper : TTeamWrapper<Name, Name##_Dynamic, T1> {};
#define MULTICAST_DELEGATE_WRAPPER_TwoParams(Name, T1, N1, T2, N2) \
  struct Name##Wrapper : TTeamWrapper<Name, Name##_Dynamic, T1, T2> {};
#define MULTICAST_DELEGATE_WRAPPER_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
  struct Name##Wrapper : TTeamWrapper<Name, Name##_Dynamic, T1, T2, T3> {};
#define MULTICAST_DELEGATE_WRAPPER_BIND(Name) \
  TEAM_BIND(Name, (), "")
#define MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(Name, T1, N1, S1) \
  TEAM_BIND(Name, (T1), #S1 " " #N1)
#define MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(Name, T1, N1, T2, N2, S1, S2) \
  TEAM_BIND(Name, (T1, T2), #S1 " " #N1 ", " #S2 " " #N2)
#define MULTICAST_DELEGATE_WRAPPER_BIND_ThreeParams(Name, T1, N1, T2, N2, T3, N3, S1, S2, S3) \
  TEAM_BIND(Name, (T1, T2, T3), #S1 " " #N1 ", " #S2 " " #N2 ", " #S3 " " #N3)

// clang-format on
