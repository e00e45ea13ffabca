// Registers FDelegateHandle, which Add returns and the plugin leaves out, unless the project registers it itself. The
// binds are inline variables, and a second module's copy finds the work done.
#pragma once

#include "PluginApi.h"

namespace DirectDelegatePrivate
{
/** Tells the plugin how to store a handle, which a TArray or a script struct needs to know. */
struct FHandleTypeEntry : FAngelscriptType
{
	using FUsage = FAngelscriptTypeUsage;

	using FAngelscriptType::GetAngelscriptTypeName;
	FString GetAngelscriptTypeName() const override { return TEXT("FDelegateHandle"); }
	int32 GetValueSize(const FUsage&) const override { return sizeof(FDelegateHandle); }
	int32 GetValueAlignment(const FUsage&) const override { return alignof(FDelegateHandle); }
	bool CanQueryPropertyType() const override { return false; }
	bool NeverRequiresGC(const FUsage&) const override { return true; }

	bool CanConstruct(const FUsage&) const override { return true; }
	void ConstructValue(const FUsage&, void* Address) const override { new (Address) FDelegateHandle(); }
	bool CanDestruct(const FUsage&) const override { return true; }
	bool NeedDestruct(const FUsage&) const override { return false; }

	bool CanCopy(const FUsage&) const override { return true; }
	void CopyValue(const FUsage&, void* Source, void* Target) const override { At(Target) = At(Source); }
	bool CanCompare(const FUsage&) const override { return true; }
	bool IsValueEqual(const FUsage&, void* Left, void* Right) const override { return At(Left) == At(Right); }

private:
	static FDelegateHandle& At(void* Address) { return *static_cast<FDelegateHandle*>(Address); }
};

inline FBindFlags MakePlainDataFlags()
{
	FBindFlags Flags;
	Flags.bPOD = true;
	return Flags;
}

// clang-format off
inline void BindHandleMembers(FAngelscriptBinds& Binds)
{
	Binds.Constructor("void f()", [](FDelegateHandle* Address) { new (Address) FDelegateHandle(); })
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Makes an invalid handle.")
	Binds.Constructor("void f(const FDelegateHandle& Other)",
		[](FDelegateHandle* Address, const FDelegateHandle& Other) { new (Address) FDelegateHandle(Other); })
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Makes a handle that names the same listener as Other.")
	Binds.Method("FDelegateHandle& opAssign(const FDelegateHandle& Other)",
		[](FDelegateHandle& Self, const FDelegateHandle& Other) -> FDelegateHandle& { return Self = Other; })
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Makes this name the same listener as Other.")
	Binds.Method("bool opEquals(const FDelegateHandle& Other) const",
		[](const FDelegateHandle& Self, const FDelegateHandle& Other) -> bool { return Self == Other; })
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Whether both handles name the same listener.")
	Binds.Method("bool IsValid() const no_discard", &FDelegateHandle::IsValid)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Whether this handle was given to a listener. It stays valid after the listener is removed.")
	Binds.Method("void Reset()", &FDelegateHandle::Reset)
		DIRECT_DELEGATE_PRIVATE_DOCUMENT("Makes this handle invalid. The listener stays.")
}

#if DIRECT_DELEGATE_PRIVATE_NEWER_BINDER

/** False too if there is no engine to ask. The binder cannot be asked: it takes an unknown name for a failed bind. */
inline bool IsHandleDeclared(FAngelscriptBinds& Root)
{
	auto KnownClass = Root.ExistingClassForTarget("UObject");
	const asIScriptEngine* Engine = FindScriptEngine(KnownClass);
	return Engine != nullptr && Engine->GetTypeInfoByName("FDelegateHandle") != nullptr;
}

// This binder refuses a second declaration with other flags, so the project's own, a phase earlier, goes first.
AS_FORCE_LINK inline const DIRECT_DELEGATE_PRIVATE_BIND(HandleBind, "FDelegateHandle",
	EAngelscriptBindPhase::TypeInfrastructure,
	if (!IsHandleDeclared(DirectDelegateRoot))
	{
		auto Binds = DirectDelegateRoot.ValueClassForTarget<FDelegateHandle>("FDelegateHandle", MakePlainDataFlags());
		if (!Binds.HasMethod(TEXT("IsValid")))
		{
			BindHandleMembers(Binds);
			DirectDelegateRoot.RegisterTypeForTarget(MakeShared<FHandleTypeEntry>());
		}
	});

#else

// A type may be declared twice, but a method may not. So the type comes first, for hand-written binds to name, and the
// members come last, if the project has given it none.
AS_FORCE_LINK inline const DIRECT_DELEGATE_PRIVATE_BIND(HandleTypeBind, "FDelegateHandle.Type",
	DIRECT_DELEGATE_PRIVATE_FIRST,
	FAngelscriptBinds::ValueClass<FDelegateHandle>("FDelegateHandle", MakePlainDataFlags()););

AS_FORCE_LINK inline const DIRECT_DELEGATE_PRIVATE_BIND(HandleMembersBind, "FDelegateHandle.Methods",
	DIRECT_DELEGATE_PRIVATE_LAST,
	auto Binds = FAngelscriptBinds::ExistingClass("FDelegateHandle");
	if (Binds.GetTypeInfo()->GetMethodCount() == 0 && Binds.GetTypeInfo()->GetBehaviourCount() == 0)
	{
		BindHandleMembers(Binds);
		FAngelscriptType::Register(MakeShared<FHandleTypeEntry>());
	});

#endif
// clang-format on
} // namespace DirectDelegatePrivate
