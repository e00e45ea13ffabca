#pragma once

#include "CoreTypes.h"

template <typename EnumType>
class TEnumAsByte
{
public:
	TEnumAsByte() = default;
	TEnumAsByte(EnumType InValue) : Value(static_cast<uint8>(InValue)) {}

	operator EnumType() const { return static_cast<EnumType>(Value); }

private:
	uint8 Value = 0;
};
