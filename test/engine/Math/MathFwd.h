// The names of the math types that MathTypes.h does not define.
#pragma once

#include "Math/MathTypes.h"

// clang-format off
namespace UE::Math
{
template <typename T> struct TBox;
template <typename T> struct TBox2;
template <typename T, typename ExtentType> struct TBoxSphereBounds;
template <typename T> struct TIntPoint;
template <typename T> struct TIntVector2;
template <typename T> struct TIntVector3;
template <typename T> struct TIntVector4;
template <typename T> struct TMatrix;
template <typename T> struct TPlane;
template <typename T> struct TQuat;
template <typename T> struct TSphere;
template <typename T> struct TTransform;
template <typename T> struct TVector2;
template <typename T> struct TVector4;
} // namespace UE::Math
// clang-format on

using FBox = UE::Math::TBox<double>;
using FBox2D = UE::Math::TBox2<double>;
using FBox3f = UE::Math::TBox<float>;
using FBoxSphereBounds = UE::Math::TBoxSphereBounds<double, double>;
using FIntPoint = UE::Math::TIntPoint<int32>;
using FIntVector = UE::Math::TIntVector3<int32>;
using FIntVector2 = UE::Math::TIntVector2<int32>;
using FIntVector4 = UE::Math::TIntVector4<int32>;
using FMatrix = UE::Math::TMatrix<double>;
using FPlane = UE::Math::TPlane<double>;
using FQuat = UE::Math::TQuat<double>;
using FQuat4f = UE::Math::TQuat<float>;
using FSphere = UE::Math::TSphere<double>;
using FTransform = UE::Math::TTransform<double>;
using FTransform3f = UE::Math::TTransform<float>;
using FVector2D = UE::Math::TVector2<double>;
using FVector2f = UE::Math::TVector2<float>;
using FVector4 = UE::Math::TVector4<double>;
using FVector4f = UE::Math::TVector4<float>;
