// Wrapper macros that make an alias and use only their first argument. A BIND
// is opaque: it hands its text to a function. The compiler objects to almost
// nothing here, so whatever a test reports is bindcheck's own work.
#pragma once

#include "CoreMinimal.h"

// clang-format off
template <typename NativeType> struct TTeamHandle { NativeType *Native; };
int RegisterWrapper(const char *Name, const char *Arguments);

#define TEAM_ALIAS(Name) using Name##Wrapper = TTeamHandle<Name>;
#define TEAM_PASTE(A, B) A##B
#define TEAM_UNIQUE(Counter) TEAM_PASTE(Registered, Counter)
#define TEAM_BIND(Name, Text) \
  [[maybe_unused]] static const int TEAM_UNIQUE(__COUNTER__) = RegisterWrapper(Name, Text);

#define DELEGATE_WRAPPER(Name) TEAM_ALIAS(Name)
#define DELEGATE_WRAPPER_OneParam(Name, ...) TEAM_ALIAS(Name)
#define DELEGATE_WRAPPER_TwoParams(Name, ...) TEAM_ALIAS(Name)
#define DELEGATE_WRAPPER_ThreeParams(Name, ...) TEAM_ALIAS(Name)
#define DELEGATE_WRAPPER_FourParams(Name, ...) TEAM_ALIAS(Name)
#define DELEGATE_WRAPPER_FiveParams(Name, ...) TEAM_ALIAS(Name)
#define DELEGATE_WRAPPER_SixParams(Name, ...) TEAM_ALIAS(Name)
#define DELEGATE_WRAPPER_SevenParams(Name, ...) TEAM_ALIAS(Name)
#define DELEGATE_WRAPPER_EightParams(Name, ...) TEAM_ALIAS(Name)
#define DELEGATE_WRAPPER_NineParams(Name, ...) TEAM_ALIAS(Name)

#define DELEGATE_WRAPPER_BIND(Name) TEAM_BIND(#Name, "")
#define DELEGATE_WRAPPER_BIND_OneParam(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define DELEGATE_WRAPPER_BIND_TwoParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define DELEGATE_WRAPPER_BIND_ThreeParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define DELEGATE_WRAPPER_BIND_FourParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define DELEGATE_WRAPPER_BIND_FiveParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define DELEGATE_WRAPPER_BIND_SixParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define DELEGATE_WRAPPER_BIND_SevenParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define DELEGATE_WRAPPER_BIND_EightParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define DELEGATE_WRAPPER_BIND_NineParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)

#define MULTICAST_DELEGATE_WRAPPER(Name) TEAM_ALIAS(Name)
#define MULTICAST_DELEGATE_WRAPPER_OneParam(Name, ...) TEAM_ALIAS(Name)
#define MULTICAST_DELEGATE_WRAPPER_TwoParams(Name, ...) TEAM_ALIAS(Name)
#define MULTICAST_DELEGATE_WRAPPER_ThreeParams(Name, ...) TEAM_ALIAS(Name)
#define MULTICAST_DELEGATE_WRAPPER_FourParams(Name, ...) TEAM_ALIAS(Name)
#define MULTICAST_DELEGATE_WRAPPER_FiveParams(Name, ...) TEAM_ALIAS(Name)
#define MULTICAST_DELEGATE_WRAPPER_SixParams(Name, ...) TEAM_ALIAS(Name)
#define MULTICAST_DELEGATE_WRAPPER_SevenParams(Name, ...) TEAM_ALIAS(Name)
#define MULTICAST_DELEGATE_WRAPPER_EightParams(Name, ...) TEAM_ALIAS(Name)
#define MULTICAST_DELEGATE_WRAPPER_NineParams(Name, ...) TEAM_ALIAS(Name)

#define MULTICAST_DELEGATE_WRAPPER_BIND(Name) TEAM_BIND(#Name, "")
#define MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define MULTICAST_DELEGATE_WRAPPER_BIND_ThreeParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define MULTICAST_DELEGATE_WRAPPER_BIND_FourParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define MULTICAST_DELEGATE_WRAPPER_BIND_FiveParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define MULTICAST_DELEGATE_WRAPPER_BIND_SixParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define MULTICAST_DELEGATE_WRAPPER_BIND_SevenParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define MULTICAST_DELEGATE_WRAPPER_BIND_EightParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)
#define MULTICAST_DELEGATE_WRAPPER_BIND_NineParams(Name, ...) TEAM_BIND(#Name, #__VA_ARGS__)

// clang-format on
