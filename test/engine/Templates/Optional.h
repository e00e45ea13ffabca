// TOptional. Declarations only.
#pragma once

template <typename T>
struct TOptional
{
	TOptional() = default;
	TOptional(const T& Value);

	bool IsSet() const { return bIsSet; }
	const T& GetValue() const { return *reinterpret_cast<const T*>(Storage); }

private:
	alignas(T) char Storage[sizeof(T)] = {};
	bool bIsSet = false;
};
