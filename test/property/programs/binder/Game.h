// What generated programs bind, and the code that they call in another file, where no reader can follow.
#pragma once

#include "AngelscriptBinds.h"

template <typename ClassType, typename ReturnType, typename... ParamTypes>
using TMember = ReturnType (ClassType::*)(ParamTypes...) const;
template <typename ReturnType, typename... ParamTypes>
using TGlobal = ReturnType (*)(ParamTypes...);

// clang-format off
#define BOUND_MEMBERS(Class) \
	int First() const { return Recorder::SayName(#Class "::First"); } \
	int Second() const { return Recorder::SayName(#Class "::Second"); } \
	double Wide() const { return Recorder::SayName(#Class "::Wide"); } \
	int Meta(asCScriptFunction*) const { return Recorder::SayName(#Class "::Meta"); }
// clang-format on

/** Its members suit every bound class. */
struct FBase
{
	BOUND_MEMBERS(FBase)

	int Value = 0;
};

/** Its members suit none. */
struct FStranger
{
	BOUND_MEMBERS(FStranger)

	double Value = 0;
};

int First();
int Second();
double Wide();
int Meta(asCScriptFunction*);

/** Bit Index of the environment's WORLD. */
bool Switch(int Index);

/** Returns Value. */
template <typename T>
T Hidden(T Value);

/** Assigns Value to Target. */
template <typename T>
void Overwrite(T& Target, T Value);

/** Assigns Value to the variable that was last given to Watch. */
template <typename T>
void OverwriteWatched(T Value);
void Watch(void* Variable);

void* HiddenAddress(void* Address);
void CallHidden(const TFunction<void()>& Function);
void CallEachHidden(int Count, const TFunction<void(int)>& Function);
void KeepCallback(const TFunction<void()>& Function);
void CallKeptCallback();
void CallInHiddenNamespace(const FString& Name, const TFunction<void()>& Function);
void DoNothing();

struct FHiddenNamespace
{
	explicit FHiddenNamespace(const FString& Name);

	FAngelscriptBinds::FNamespace Scope;
};

/** SetSetting assigns to it. */
extern int Setting;
void SetSetting(int Value);

#if NEWER_BINDER
/** What each callback is given. Programs take it from here, so that they need not hand it to every helper. */
extern FAngelscriptBinds Root;
void AskForMetadata(FAngelscriptBoundFunction Function);
#else
void AskForMetadata();

/** Its destructor asks for the metadata. */
struct FHiddenRequest
{
	~FHiddenRequest();
};
#endif
