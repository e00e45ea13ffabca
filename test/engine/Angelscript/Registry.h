// What both binders do with a registration. The library holds this and not the binders, so it serves either.
#pragma once

#include "Angelscript/BoundFunction.h"
#include "Containers/UnrealString.h"

class asITypeInfo;

struct FBindString
{
	FBindString(const ANSICHAR* InText) : Text(InText) {}
	FBindString(const TCHAR* InText) : Text(InText) {}
	FBindString(const FString& InText) : Text(InText) {}

	FString Text;
};

struct FBindFlags
{
	bool bPOD = false;
	bool bTemplate = false;
	FString TemplateType;
	int32 Alignment = -1;
};

namespace StandIn
{
/** Binds run by Order and then, with the newer binder, by the other fields from top to bottom. */
struct FQueuedBind
{
	int32 Order;
	TFunction<void()> Function;
	FString Module = {};
	FString Name = {};
	FString File = {};
	int32 Line = 0;

	/** What UnqueueBind knows it by. */
	const void* Owner = nullptr;
};

void QueueBind(const FQueuedBind& Bind);
void UnqueueBind(const void* Owner);

// A refused registration is logged, and gives a negative id.

void AddValueType(const FString& Name, SIZE_T Size, const FBindFlags& Flags);
void AddReferenceType(const FString& Name);
void AddEnumValue(const FString& Enum, const FString& Name, int32 Value);
int32 AddMethod(const FString& Class, const FString& Declaration, const FBoundFunction& Function);
int32 AddConstructor(const FString& Class, const FString& Declaration, const FBoundFunction& Function);
int32 AddDestructor(const FString& Class, const FString& Declaration, const FBoundFunction& Function);
int32 AddGlobalFunction(const FString& Declaration, const FBoundFunction& Function);
int32 AddProperty(const FString& Class, const FString& Declaration, SIZE_T Offset);
int32 AddGlobalVariable(const FString& Declaration, const void* Address);

struct FEnumBinder
{
	struct FElement
	{
		template <typename EnumType>
		FElement& operator=(EnumType Value)
		{
			AddEnumValue(Enum, Name, static_cast<int32>(Value));
			return *this;
		}

		FString Enum;
		FString Name;
	};

	FElement operator[](const FBindString& Name) const { return {Enum, Name.Text}; }

	FString Enum;
};

FEnumBinder AddEnum(const FString& Name);

/** Sets the namespace of the registrations that follow, and returns the one before. */
FString SwapNamespace(const FString& Namespace);

/** Counts as a refused registration if there is no such type. */
void RequireType(const FString& Name);

asITypeInfo* FindType(const FString& Name);
bool HasMethod(const FString& Class, const FString& Name);

int32 GetPreviousFunction();
void SetNoDiscard(int32 Function, bool bNoDiscard);
void SetDocumentation(int32 Function, const FString& Text);

template <typename ClassType, typename MemberType>
SIZE_T OffsetOf(MemberType ClassType::* Member)
{
	alignas(ClassType) char Bytes[sizeof(ClassType)] = {};
	const void* Address = static_cast<const void*>(&(reinterpret_cast<ClassType*>(Bytes)->*Member));
	return static_cast<SIZE_T>(static_cast<const char*>(Address) - Bytes);
}
} // namespace StandIn
