// Finds what scripts call a C++ type.
#pragma once

#include "PluginApi.h"

#include "Math/MathFwd.h"
#include "Templates/IsUEnumClass.h"
#include "Templates/SubclassOf.h"
#include "UObject/Class.h"
#include "UObject/SoftObjectPtr.h"

#include <type_traits>

struct FAssetData;
struct FColor;
struct FDateTime;
struct FGuid;
struct FLinearColor;
struct FPrimaryAssetId;
struct FPrimaryAssetType;
struct FRandomStream;
struct FSoftClassPath;
struct FSoftObjectPath;
struct FTimespan;

namespace DirectDelegatePrivate
{
/** The name from a DIRECT_DELEGATE_TYPE line, or null. It outranks every other source of a name. */
template <typename T>
inline constexpr const ANSICHAR* GivenName = nullptr;

/** The name of one of the engine's types that have no StaticStruct(), or null. */
template <typename T>
inline constexpr const ANSICHAR* EngineName = nullptr;

// clang-format off
#define DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(Type) template <> inline constexpr const ANSICHAR* EngineName<Type> = #Type
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FAssetData);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FBox);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FBox2D);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FBox3f);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FBoxSphereBounds);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FColor);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FDateTime);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FDelegateHandle);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FGuid);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FIntPoint);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FIntVector);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FIntVector2);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FIntVector4);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FLinearColor);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FMatrix);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FName);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FPlane);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FPrimaryAssetId);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FPrimaryAssetType);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FQuat);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FQuat4f);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FRandomStream);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FRotator);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FRotator3f);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FSoftClassPath);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FSoftObjectPath);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FSphere);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FString);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FText);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FTimespan);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FTransform);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FTransform3f);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FVector);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FVector2D);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FVector2f);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FVector3f);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FVector4);
DIRECT_DELEGATE_PRIVATE_ENGINE_NAME(FVector4f);
#undef DIRECT_DELEGATE_PRIVATE_ENGINE_NAME
// clang-format on

/** False, but only once T is known, so that a static_assert on it fails for that type and shows it. */
template <typename T>
inline constexpr bool bHasScriptName = false;

template <typename T, typename = void>
inline constexpr bool bIsDefined = false;
template <typename T>
inline constexpr bool bIsDefined<T, decltype(void(sizeof(T)))> = true;

template <typename T>
inline constexpr bool bIsUObject = std::is_convertible_v<std::remove_reference_t<T>*, const UObject*>;

template <typename T, typename = void>
inline constexpr bool bIsReflectedStruct = false;
template <typename T>
inline constexpr bool bIsReflectedStruct<T, decltype(void(T::StaticStruct()))> = true;

/** The enum that T is, or holds as a TEnumAsByte. Otherwise void. */
template <typename T>
struct TEnumOf
{
	using Type = std::conditional_t<std::is_enum_v<T>, T, void>;
};
template <typename EnumType>
struct TEnumOf<TEnumAsByte<EnumType>>
{
	using Type = EnumType;
};

template <typename T>
inline constexpr bool bIsEnum = !std::is_void_v<typename TEnumOf<T>::Type>;

template <typename T>
FString ScriptNameOf();

/** Specialized for the templates that scripts have too. Only the default allocator gives the script's layout. */
template <typename T>
struct TScriptTemplate
{
	static constexpr bool bExists = false;
	static constexpr bool bIsContainer = false;
};

template <typename T>
FString ScriptNameOfElement()
{
	static_assert(!TScriptTemplate<T>::bIsContainer, "Scripts cannot have a container inside another container.");
	static_assert(
		!bIsEnum<T> || sizeof(T) == 1, "A script enum is one byte, so scripts cannot use a container of a wider enum.");
	if constexpr (std::is_pointer_v<T> && bIsUObject<std::remove_pointer_t<T>>)
	{
		return ScriptNameOf<std::remove_cv_t<std::remove_pointer_t<T>>>();
	}
	else
	{
		return ScriptNameOf<std::remove_cv_t<T>>();
	}
}

// clang-format off
#define DIRECT_DELEGATE_PRIVATE_TEMPLATE(Template, bContainer) \
	template <typename T> \
	struct TScriptTemplate<Template<T>> \
	{ \
		static constexpr bool bExists = true; \
		static constexpr bool bIsContainer = bContainer; \
		static FString GetName() { return FString(#Template "<") + ScriptNameOfElement<T>() + TEXT(">"); } \
	}
DIRECT_DELEGATE_PRIVATE_TEMPLATE(TArray, true);
DIRECT_DELEGATE_PRIVATE_TEMPLATE(TOptional, true);
DIRECT_DELEGATE_PRIVATE_TEMPLATE(TSet, true);
DIRECT_DELEGATE_PRIVATE_TEMPLATE(TObjectPtr, false);
DIRECT_DELEGATE_PRIVATE_TEMPLATE(TSoftClassPtr, false);
DIRECT_DELEGATE_PRIVATE_TEMPLATE(TSoftObjectPtr, false);
DIRECT_DELEGATE_PRIVATE_TEMPLATE(TSubclassOf, false);
DIRECT_DELEGATE_PRIVATE_TEMPLATE(TWeakObjectPtr, false);
#undef DIRECT_DELEGATE_PRIVATE_TEMPLATE
// clang-format on

template <typename KeyType, typename ValueType>
struct TScriptTemplate<TMap<KeyType, ValueType>>
{
	static constexpr bool bExists = true;
	static constexpr bool bIsContainer = true;
	static FString GetName()
	{
		return FString("TMap<") + ScriptNameOfElement<KeyType>() + TEXT(", ") + ScriptNameOfElement<ValueType>() +
			TEXT(">");
	}
};

template <typename T>
constexpr const ANSICHAR* ScriptNameOfNumber()
{
	static_assert(sizeof(T) <= 8, "Scripts have no number wider than 64 bits.");
	constexpr bool bSigned = std::is_signed_v<T> || std::is_same_v<T, TCHAR>;
	if (std::is_same_v<T, bool>)
	{
		return "bool";
	}
	if (std::is_floating_point_v<T>)
	{
		return sizeof(T) == 4 ? "float32" : "float64";
	}
	switch (sizeof(T))
	{
	case 1:
		return bSigned ? "int8" : "uint8";
	case 2:
		return bSigned ? "int16" : "uint16";
	case 4:
		return bSigned ? "int" : "uint";
	default:
		return bSigned ? "int64" : "uint64";
	}
}

/** T has no const, pointer or reference on it. */
template <typename T>
FString ScriptNameOf()
{
	if constexpr (std::is_arithmetic_v<T>)
	{
		return FString(ScriptNameOfNumber<T>());
	}
	else if constexpr (!bIsDefined<T>)
	{
		static_assert(bIsDefined<T>, "This type is only declared. Include its header above the DIRECT_DELEGATE.");
		return FString();
	}
	else if constexpr (GivenName<T> != nullptr)
	{
		return FString(GivenName<T>);
	}
	else if constexpr (EngineName<T> != nullptr)
	{
		return FString(EngineName<T>);
	}
	else if constexpr (TScriptTemplate<T>::bExists)
	{
		return TScriptTemplate<T>::GetName();
	}
	else if constexpr (bIsEnum<T> && !std::is_enum_v<T>)
	{
		return ScriptNameOf<typename TEnumOf<T>::Type>();
	}
	else if constexpr (static_cast<bool>(TIsUEnumClass<T>::Value))
	{
		// The compiler can tell that an enum is reflected only if it is an enum class. The others need their line.
		return StaticEnum<T>()->GetName();
	}
	else if constexpr (bIsUObject<T>)
	{
		return FAngelscriptType::GetBoundClassName(T::StaticClass());
	}
	else if constexpr (bIsReflectedStruct<T>)
	{
		return T::StaticStruct()->GetStructCPPName();
	}
	else
	{
		static_assert(bHasScriptName<T>,
			"This type has no script name. Add DIRECT_DELEGATE_TYPE(\"ScriptName\", CppType); for it, above the DIRECT_DELEGATE.");
		return FString();
	}
}
} // namespace DirectDelegatePrivate
