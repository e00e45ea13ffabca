// The macros that declare native delegates.
#pragma once

#include "Delegates/MulticastDelegate.h"

// clang-format off
#define DECLARE_DELEGATE(Name) typedef TDelegate<void()> Name
#define DECLARE_DELEGATE_OneParam(Name, T1) typedef TDelegate<void(T1)> Name
#define DECLARE_DELEGATE_TwoParams(Name, T1, T2) typedef TDelegate<void(T1, T2)> Name
#define DECLARE_DELEGATE_ThreeParams(Name, T1, T2, T3) typedef TDelegate<void(T1, T2, T3)> Name
#define DECLARE_DELEGATE_FourParams(Name, T1, T2, T3, T4) typedef TDelegate<void(T1, T2, T3, T4)> Name
#define DECLARE_DELEGATE_FiveParams(Name, T1, T2, T3, T4, T5) typedef TDelegate<void(T1, T2, T3, T4, T5)> Name
#define DECLARE_DELEGATE_SixParams(Name, T1, T2, T3, T4, T5, T6) typedef TDelegate<void(T1, T2, T3, T4, T5, T6)> Name
#define DECLARE_DELEGATE_SevenParams(Name, T1, T2, T3, T4, T5, T6, T7) typedef TDelegate<void(T1, T2, T3, T4, T5, T6, T7)> Name
#define DECLARE_DELEGATE_EightParams(Name, T1, T2, T3, T4, T5, T6, T7, T8) typedef TDelegate<void(T1, T2, T3, T4, T5, T6, T7, T8)> Name
#define DECLARE_DELEGATE_NineParams(Name, T1, T2, T3, T4, T5, T6, T7, T8, T9) typedef TDelegate<void(T1, T2, T3, T4, T5, T6, T7, T8, T9)> Name

#define DECLARE_DELEGATE_RetVal(R, Name) typedef TDelegate<R()> Name
#define DECLARE_DELEGATE_RetVal_OneParam(R, Name, T1) typedef TDelegate<R(T1)> Name
#define DECLARE_DELEGATE_RetVal_TwoParams(R, Name, T1, T2) typedef TDelegate<R(T1, T2)> Name
#define DECLARE_DELEGATE_RetVal_ThreeParams(R, Name, T1, T2, T3) typedef TDelegate<R(T1, T2, T3)> Name
#define DECLARE_DELEGATE_RetVal_FourParams(R, Name, T1, T2, T3, T4) typedef TDelegate<R(T1, T2, T3, T4)> Name
#define DECLARE_DELEGATE_RetVal_FiveParams(R, Name, T1, T2, T3, T4, T5) typedef TDelegate<R(T1, T2, T3, T4, T5)> Name
#define DECLARE_DELEGATE_RetVal_SixParams(R, Name, T1, T2, T3, T4, T5, T6) typedef TDelegate<R(T1, T2, T3, T4, T5, T6)> Name
#define DECLARE_DELEGATE_RetVal_SevenParams(R, Name, T1, T2, T3, T4, T5, T6, T7) typedef TDelegate<R(T1, T2, T3, T4, T5, T6, T7)> Name
#define DECLARE_DELEGATE_RetVal_EightParams(R, Name, T1, T2, T3, T4, T5, T6, T7, T8) typedef TDelegate<R(T1, T2, T3, T4, T5, T6, T7, T8)> Name
#define DECLARE_DELEGATE_RetVal_NineParams(R, Name, T1, T2, T3, T4, T5, T6, T7, T8, T9) typedef TDelegate<R(T1, T2, T3, T4, T5, T6, T7, T8, T9)> Name

#define DECLARE_MULTICAST_DELEGATE(Name) typedef TMulticastDelegate<void()> Name
#define DECLARE_MULTICAST_DELEGATE_OneParam(Name, T1) typedef TMulticastDelegate<void(T1)> Name
#define DECLARE_MULTICAST_DELEGATE_TwoParams(Name, T1, T2) typedef TMulticastDelegate<void(T1, T2)> Name
#define DECLARE_MULTICAST_DELEGATE_ThreeParams(Name, T1, T2, T3) typedef TMulticastDelegate<void(T1, T2, T3)> Name
#define DECLARE_MULTICAST_DELEGATE_FourParams(Name, T1, T2, T3, T4) typedef TMulticastDelegate<void(T1, T2, T3, T4)> Name
#define DECLARE_MULTICAST_DELEGATE_FiveParams(Name, T1, T2, T3, T4, T5) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5)> Name
#define DECLARE_MULTICAST_DELEGATE_SixParams(Name, T1, T2, T3, T4, T5, T6) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5, T6)> Name
#define DECLARE_MULTICAST_DELEGATE_SevenParams(Name, T1, T2, T3, T4, T5, T6, T7) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5, T6, T7)> Name
#define DECLARE_MULTICAST_DELEGATE_EightParams(Name, T1, T2, T3, T4, T5, T6, T7, T8) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5, T6, T7, T8)> Name
#define DECLARE_MULTICAST_DELEGATE_NineParams(Name, T1, T2, T3, T4, T5, T6, T7, T8, T9) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5, T6, T7, T8, T9)> Name

#define DECLARE_TS_MULTICAST_DELEGATE(Name) typedef TMulticastDelegate<void(), FDefaultTSDelegateUserPolicy> Name
#define DECLARE_TS_MULTICAST_DELEGATE_OneParam(Name, T1) typedef TMulticastDelegate<void(T1), FDefaultTSDelegateUserPolicy> Name
#define DECLARE_TS_MULTICAST_DELEGATE_TwoParams(Name, T1, T2) typedef TMulticastDelegate<void(T1, T2), FDefaultTSDelegateUserPolicy> Name
#define DECLARE_TS_MULTICAST_DELEGATE_ThreeParams(Name, T1, T2, T3) typedef TMulticastDelegate<void(T1, T2, T3), FDefaultTSDelegateUserPolicy> Name
#define DECLARE_TS_MULTICAST_DELEGATE_FourParams(Name, T1, T2, T3, T4) typedef TMulticastDelegate<void(T1, T2, T3, T4), FDefaultTSDelegateUserPolicy> Name
#define DECLARE_TS_MULTICAST_DELEGATE_FiveParams(Name, T1, T2, T3, T4, T5) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5), FDefaultTSDelegateUserPolicy> Name
#define DECLARE_TS_MULTICAST_DELEGATE_SixParams(Name, T1, T2, T3, T4, T5, T6) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5, T6), FDefaultTSDelegateUserPolicy> Name
#define DECLARE_TS_MULTICAST_DELEGATE_SevenParams(Name, T1, T2, T3, T4, T5, T6, T7) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5, T6, T7), FDefaultTSDelegateUserPolicy> Name
#define DECLARE_TS_MULTICAST_DELEGATE_EightParams(Name, T1, T2, T3, T4, T5, T6, T7, T8) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5, T6, T7, T8), FDefaultTSDelegateUserPolicy> Name
#define DECLARE_TS_MULTICAST_DELEGATE_NineParams(Name, T1, T2, T3, T4, T5, T6, T7, T8, T9) typedef TMulticastDelegate<void(T1, T2, T3, T4, T5, T6, T7, T8, T9), FDefaultTSDelegateUserPolicy> Name

#define DECLARE_EVENT(Owner, Name) class Name : public TMulticastDelegate<void()> {}
#define DECLARE_EVENT_OneParam(Owner, Name, T1) class Name : public TMulticastDelegate<void(T1)> {}
#define DECLARE_EVENT_TwoParams(Owner, Name, T1, T2) class Name : public TMulticastDelegate<void(T1, T2)> {}
#define DECLARE_EVENT_ThreeParams(Owner, Name, T1, T2, T3) class Name : public TMulticastDelegate<void(T1, T2, T3)> {}
#define DECLARE_EVENT_FourParams(Owner, Name, T1, T2, T3, T4) class Name : public TMulticastDelegate<void(T1, T2, T3, T4)> {}
#define DECLARE_EVENT_FiveParams(Owner, Name, T1, T2, T3, T4, T5) class Name : public TMulticastDelegate<void(T1, T2, T3, T4, T5)> {}
#define DECLARE_EVENT_SixParams(Owner, Name, T1, T2, T3, T4, T5, T6) class Name : public TMulticastDelegate<void(T1, T2, T3, T4, T5, T6)> {}
#define DECLARE_EVENT_SevenParams(Owner, Name, T1, T2, T3, T4, T5, T6, T7) class Name : public TMulticastDelegate<void(T1, T2, T3, T4, T5, T6, T7)> {}
#define DECLARE_EVENT_EightParams(Owner, Name, T1, T2, T3, T4, T5, T6, T7, T8) class Name : public TMulticastDelegate<void(T1, T2, T3, T4, T5, T6, T7, T8)> {}
#define DECLARE_EVENT_NineParams(Owner, Name, T1, T2, T3, T4, T5, T6, T7, T8, T9) class Name : public TMulticastDelegate<void(T1, T2, T3, T4, T5, T6, T7, T8, T9)> {}

#define DECLARE_DERIVED_EVENT(Owner, BaseEvent, Name) class Name : public BaseEvent {}
// clang-format on
