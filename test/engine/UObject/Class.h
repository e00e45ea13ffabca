// The object that describes a reflected enum. Those for classes and structs are in Object.h.
#pragma once

#include "UObject/Object.h"

class UEnum
{
public:
	explicit UEnum(const FString& InName) : Name(InName) {}

	FString GetName() const { return Name; }

private:
	FString Name;
};

/** Generated code specializes this for each reflected enum. */
template <typename EnumType>
UEnum* StaticEnum();
