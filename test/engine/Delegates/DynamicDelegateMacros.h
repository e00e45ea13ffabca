// The macros that declare dynamic delegates.
#pragma once

#include "Delegates/DynamicDelegate.h"
#include "UObject/GeneratedCode.h"

// clang-format off
#define STANDIN_UNPACK(...) __VA_ARGS__

// Types is "(, T1, T2)" and Params is "(T1 N1, T2 N2)". Parameter names reach the AST only from 5.8.
#if ENGINE_MINOR_VERSION >= 8
#define STANDIN_DYNAMIC(Kind, Name, R, Types, Params) \
	class Name : public TDynamic##Kind<R Params, FNotThreadSafeDelegateMode> {}
#else
#define STANDIN_DYNAMIC(Kind, Name, R, Types, Params) \
	STANDIN_GENERATED(_DELEGATE) \
	class Name : public TBaseDynamic##Kind<STANDIN_DYNAMIC_MODE, R STANDIN_UNPACK Types> \
	{ \
		STANDIN_USE_GENERATED(Name##_DelegateWrapper) \
	}
#endif

#define STANDIN_SPARSE(Name, Owner, Types, Params) \
	STANDIN_DYNAMIC(MulticastDelegate, Name##_MCSignature, void, Types, Params); \
	struct Name : public TSparseDynamicDelegate<Name##_MCSignature, class Owner> {}

#define DECLARE_DYNAMIC_DELEGATE(Name) \
	STANDIN_DYNAMIC(Delegate, Name, void, (), ())
#define DECLARE_DYNAMIC_DELEGATE_OneParam(Name, T1, N1) \
	STANDIN_DYNAMIC(Delegate, Name, void, (, T1), (T1 N1))
#define DECLARE_DYNAMIC_DELEGATE_TwoParams(Name, T1, N1, T2, N2) \
	STANDIN_DYNAMIC(Delegate, Name, void, (, T1, T2), (T1 N1, T2 N2))
#define DECLARE_DYNAMIC_DELEGATE_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
	STANDIN_DYNAMIC(Delegate, Name, void, (, T1, T2, T3), (T1 N1, T2 N2, T3 N3))
#define DECLARE_DYNAMIC_DELEGATE_FourParams(Name, T1, N1, T2, N2, T3, N3, T4, N4) \
	STANDIN_DYNAMIC(Delegate, Name, void, (, T1, T2, T3, T4), (T1 N1, T2 N2, T3 N3, T4 N4))
#define DECLARE_DYNAMIC_DELEGATE_FiveParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5) \
	STANDIN_DYNAMIC(Delegate, Name, void, (, T1, T2, T3, T4, T5), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5))
#define DECLARE_DYNAMIC_DELEGATE_SixParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6) \
	STANDIN_DYNAMIC(Delegate, Name, void, (, T1, T2, T3, T4, T5, T6), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6))
#define DECLARE_DYNAMIC_DELEGATE_SevenParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7) \
	STANDIN_DYNAMIC(Delegate, Name, void, (, T1, T2, T3, T4, T5, T6, T7), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7))
#define DECLARE_DYNAMIC_DELEGATE_EightParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8) \
	STANDIN_DYNAMIC(Delegate, Name, void, (, T1, T2, T3, T4, T5, T6, T7, T8), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8))
#define DECLARE_DYNAMIC_DELEGATE_NineParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9) \
	STANDIN_DYNAMIC(Delegate, Name, void, (, T1, T2, T3, T4, T5, T6, T7, T8, T9), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8, T9 N9))

#define DECLARE_DYNAMIC_DELEGATE_RetVal(R, Name) \
	STANDIN_DYNAMIC(Delegate, Name, R, (), ())
#define DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(R, Name, T1, N1) \
	STANDIN_DYNAMIC(Delegate, Name, R, (, T1), (T1 N1))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_TwoParams(R, Name, T1, N1, T2, N2) \
	STANDIN_DYNAMIC(Delegate, Name, R, (, T1, T2), (T1 N1, T2 N2))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_ThreeParams(R, Name, T1, N1, T2, N2, T3, N3) \
	STANDIN_DYNAMIC(Delegate, Name, R, (, T1, T2, T3), (T1 N1, T2 N2, T3 N3))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FourParams(R, Name, T1, N1, T2, N2, T3, N3, T4, N4) \
	STANDIN_DYNAMIC(Delegate, Name, R, (, T1, T2, T3, T4), (T1 N1, T2 N2, T3 N3, T4 N4))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FiveParams(R, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5) \
	STANDIN_DYNAMIC(Delegate, Name, R, (, T1, T2, T3, T4, T5), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_SixParams(R, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6) \
	STANDIN_DYNAMIC(Delegate, Name, R, (, T1, T2, T3, T4, T5, T6), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_SevenParams(R, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7) \
	STANDIN_DYNAMIC(Delegate, Name, R, (, T1, T2, T3, T4, T5, T6, T7), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_EightParams(R, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8) \
	STANDIN_DYNAMIC(Delegate, Name, R, (, T1, T2, T3, T4, T5, T6, T7, T8), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_NineParams(R, Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9) \
	STANDIN_DYNAMIC(Delegate, Name, R, (, T1, T2, T3, T4, T5, T6, T7, T8, T9), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8, T9 N9))

#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (), ())
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, T1, N1) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (, T1), (T1 N1))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, T1, N1, T2, N2) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (, T1, T2), (T1 N1, T2 N2))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, T1, N1, T2, N2, T3, N3) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (, T1, T2, T3), (T1 N1, T2 N2, T3 N3))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(Name, T1, N1, T2, N2, T3, N3, T4, N4) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (, T1, T2, T3, T4), (T1 N1, T2 N2, T3 N3, T4 N4))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (, T1, T2, T3, T4, T5), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_SixParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (, T1, T2, T3, T4, T5, T6), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_SevenParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (, T1, T2, T3, T4, T5, T6, T7), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_EightParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (, T1, T2, T3, T4, T5, T6, T7, T8), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_NineParams(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5, T6, N6, T7, N7, T8, N8, T9, N9) \
	STANDIN_DYNAMIC(MulticastDelegate, Name, void, (, T1, T2, T3, T4, T5, T6, T7, T8, T9), (T1 N1, T2 N2, T3 N3, T4 N4, T5 N5, T6 N6, T7 N7, T8 N8, T9 N9))

#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE(Name, Owner, Property) \
	STANDIN_SPARSE(Name, Owner, (), ())
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_OneParam(Name, Owner, Property, T1, N1) \
	STANDIN_SPARSE(Name, Owner, (, T1), (T1 N1))
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_TwoParams(Name, Owner, Property, T1, N1, T2, N2) \
	STANDIN_SPARSE(Name, Owner, (, T1, T2), (T1 N1, T2 N2))
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_ThreeParams(Name, Owner, Property, T1, N1, T2, N2, T3, N3) \
	STANDIN_SPARSE(Name, Owner, (, T1, T2, T3), (T1 N1, T2 N2, T3 N3))
// clang-format on
