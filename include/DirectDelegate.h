// Makes one of Unreal's native delegates a script type. In one .cpp, write
//
//     #include "DirectDelegate.h"
//
//     DIRECT_DELEGATE_TYPE("FOnAttributeChangeData", FOnAttributeChangeData); // Only where reflection has no name.
//     DIRECT_DELEGATE(FOnAttributeChanged, FOnGameplayAttributeValueChange);
//
// and bind a method that returns the delegate by reference, as "FOnAttributeChanged&". A script can then listen:
//
//     Abilities.OnAttributeChanged(Health).Add(this, n"HandleHealth");
//     void HandleHealth(const FOnAttributeChangeData& Data) { ... }
//
// Copy this file together with the folder DirectDelegate. The manual is docs/direct-delegate.md in the bindcheck
// project.
#pragma once

#include "DirectDelegate/DelegateMethods.h"
#include "DirectDelegate/HandleBinds.h"
#include "DirectDelegate/PluginApi.h"
#include "DirectDelegate/ScriptNames.h"

/** Define as 1 to make every DIRECT_DELEGATE a DIRECT_DELEGATE_LISTEN_ONLY. */
#ifndef DIRECT_DELEGATE_ALWAYS_LISTEN_ONLY
#define DIRECT_DELEGATE_ALWAYS_LISTEN_ONLY 0
#endif

// clang-format off

/** Registers the native delegate type that comes second as the script type Name. Write it once, in a .cpp. */
#define DIRECT_DELEGATE(Name, ...) \
	DIRECT_DELEGATE_PRIVATE_REGISTER(Name, DIRECT_DELEGATE_ALWAYS_LISTEN_ONLY != 0, __VA_ARGS__)

/** Like DIRECT_DELEGATE, but a script can neither call the delegate nor remove the engine's listeners from it. */
#define DIRECT_DELEGATE_LISTEN_ONLY(Name, ...) \
	DIRECT_DELEGATE_PRIVATE_REGISTER(Name, true, __VA_ARGS__)

/**
 * Says what scripts call the C++ type that comes second. Write it at global scope, above the delegates that use the
 * type. It does not register the type: a bind of your own, or of the plugin's, must do that.
 */
#define DIRECT_DELEGATE_TYPE(ScriptName, ...) \
	template <> \
	inline constexpr const ANSICHAR* DirectDelegatePrivate::GivenName<__VA_ARGS__> = ScriptName

// The type is registered before anything can name it, and the methods after every type that they can name. Both are
// ordinary binds with a literal name and a constant order, so that bindcheck reads them like hand-written ones.
#define DIRECT_DELEGATE_PRIVATE_REGISTER(Name, bListenOnly, ...) \
	AS_FORCE_LINK const DIRECT_DELEGATE_PRIVATE_BIND(DirectDelegateType_##Name, #Name ".Type", \
		DIRECT_DELEGATE_PRIVATE_FIRST, \
		DIRECT_DELEGATE_PRIVATE_ROOT(ValueClass)<__VA_ARGS__>(#Name, FBindFlags());); \
	AS_FORCE_LINK const DIRECT_DELEGATE_PRIVATE_BIND(DirectDelegateMethods_##Name, #Name ".Methods", \
		DIRECT_DELEGATE_PRIVATE_LAST, \
		auto DirectDelegateBinds = DIRECT_DELEGATE_PRIVATE_ROOT(ExistingClass)(#Name); \
		::DirectDelegatePrivate::BindDelegate<__VA_ARGS__, (bListenOnly)>(DirectDelegateBinds, #Name);)

// clang-format on
