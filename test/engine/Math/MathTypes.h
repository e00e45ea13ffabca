// The math types, which are aliases of templates.
#pragma once

#include "CoreTypes.h"

namespace UE::Math
{
template <typename T>
struct TVector
{
	TVector() = default;
	explicit TVector(EForceInit) {}
	TVector(T InX, T InY, T InZ) : X(InX), Y(InY), Z(InZ) {}

	T SizeSquared() const { return X * X + Y * Y + Z * Z; }
	TVector operator+(const TVector& Other) const { return {X + Other.X, Y + Other.Y, Z + Other.Z}; }
	TVector& operator+=(const TVector& Other) { return *this = *this + Other; }

	T X = 0;
	T Y = 0;
	T Z = 0;
};

template <typename T>
struct TRotator
{
	T Pitch = 0;
	T Yaw = 0;
	T Roll = 0;
};
} // namespace UE::Math

using FVector = UE::Math::TVector<double>;
using FVector3f = UE::Math::TVector<float>;
using FRotator = UE::Math::TRotator<double>;
using FRotator3f = UE::Math::TRotator<float>;
