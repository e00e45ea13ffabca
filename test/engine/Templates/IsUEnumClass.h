// Generated code specializes this for each reflected enum class.
#pragma once

template <typename T>
struct TIsUEnumClass
{
	static constexpr bool Value = false;
};
