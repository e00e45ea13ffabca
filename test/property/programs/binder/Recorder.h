// Prints the calls that a binder gets. Recorder.cpp has the format.
#pragma once

#include "Engine/Source/Core.h"

namespace Recorder
{
/** A bound function says its name when it is called, which is how the recorder learns it. */
int SayName(const ANSICHAR* Name);

template <typename ClassType, typename ReturnType, typename... ParamTypes>
void AskName(ReturnType (ClassType::*Function)(ParamTypes...) const)
{
	(ClassType().*Function)(ParamTypes()...);
}

template <typename ReturnType, typename... ParamTypes>
void AskName(ReturnType (*Function)(ParamTypes...))
{
	Function(ParamTypes()...);
}

/** These two return the number of the call. */
int PrintMethod(int Line, const FString& Class, const FString& Declaration);
int PrintGlobal(int Line, const FString& Declaration);
void PrintType(int Line, const FString& Name);

FString SwapNamespace(const FString& Namespace);
bool HasMethod(const FString& Class, const FString& Name);
} // namespace Recorder
