// The script's TArray, with the layout of the C++ one. As in the fork, an element is a primitive, a UObject, or a value
// type with an entry in the second registry. Here that type must also need no destructor.
#include "HostState.h"

#include <algorithm>
#include <cstring>

using namespace StandIn;

namespace
{
struct FArrayLayout
{
	char* Data = nullptr;
	int32 Count = 0;
	int32 Capacity = 0;
};
static_assert(sizeof(FArrayLayout) == sizeof(TArray<int32>));

/** What the elements of one instance of the template are. Without an entry they are plain bytes. */
struct FElementType
{
	explicit FElementType(const Stock::asITypeInfo& ArrayType)
	{
		const int TypeId = ArrayType.GetSubTypeId();
		if ((TypeId & Stock::asTYPEID_MASK_OBJECT) == 0)
		{
			Size = Host().Engine->GetSizeOfPrimitiveType(TypeId);
		}
		else if ((ArrayType.GetSubType()->GetFlags() & Stock::asOBJ_NOCOUNT) != 0)
		{
			Size = sizeof(void*);
		}
		else if (Entry = FindTypeEntry(*ArrayType.GetSubType()); Entry && Entry->CanConstruct({}) &&
			Entry->CanCopy({}) && Entry->CanDestruct({}) && !Entry->NeedDestruct({}))
		{
			Size = Entry->GetValueSize({});
		}
	}

	/** Zero if the type cannot be an element. */
	SIZE_T Size = 0;
	const FAngelscriptType* Entry = nullptr;
};

/** A method's call, taken apart. */
struct FArrayCall
{
	explicit FArrayCall(Stock::asIScriptGeneric* Call)
		: Array(*static_cast<FArrayLayout*>(Call->GetObject())), Element(*Call->GetFunction()->GetObjectType())
	{
	}

	char* At(int32 Index) const { return Array.Data + Index * Element.Size; }

	void Append(void* Value) const
	{
		char* OldData = nullptr;
		if (Array.Count == Array.Capacity)
		{
			OldData = Array.Data;
			Array.Capacity = Array.Capacity * 2 + 4;
			Array.Data = static_cast<char*>(::operator new(Array.Capacity * Element.Size));
			std::copy_n(OldData, Array.Count * Element.Size, Array.Data);
		}
		if (char* Added = At(Array.Count++); Element.Entry)
		{
			Element.Entry->ConstructValue({}, Added);
			Element.Entry->CopyValue({}, Value, Added);
		}
		else
		{
			std::memcpy(Added, Value, Element.Size);
		}
		// Value may have been in it.
		::operator delete(OldData);
	}

	FArrayLayout& Array;
	FElementType Element;
};

void AcceptElementType(Stock::asIScriptGeneric* Call)
{
	*static_cast<bool*>(Call->GetArgAddress(1)) = true;
	Call->SetReturnByte(FElementType(*static_cast<Stock::asITypeInfo*>(Call->GetArgAddress(0))).Size != 0);
}

void ConstructArray(Stock::asIScriptGeneric* Call)
{
	*static_cast<FArrayLayout*>(Call->GetObject()) = FArrayLayout();
}

void DestructArray(Stock::asIScriptGeneric* Call)
{
	::operator delete(static_cast<FArrayLayout*>(Call->GetObject())->Data);
}

void AssignArray(Stock::asIScriptGeneric* Call)
{
	const FArrayCall Self(Call);
	const FArrayLayout Other = *static_cast<FArrayLayout*>(Call->GetArgAddress(0));
	Self.Array.Count = 0;
	for (int32 Index = 0; Index < Other.Count; ++Index)
	{
		Self.Append(Other.Data + Index * Self.Element.Size);
	}
	Call->SetReturnAddress(&Self.Array);
}

void CountElements(Stock::asIScriptGeneric* Call)
{
	Call->SetReturnDWord(FArrayCall(Call).Array.Count);
}

void AddElement(Stock::asIScriptGeneric* Call)
{
	FArrayCall(Call).Append(Call->GetArgAddress(0));
}

void GetElement(Stock::asIScriptGeneric* Call)
{
	const FArrayCall Self(Call);
	if (const asDWORD Index = Call->GetArgDWord(0); Index < static_cast<asDWORD>(Self.Array.Count))
	{
		Call->SetReturnAddress(Self.At(static_cast<int32>(Index)));
	}
	else
	{
		Stock::asGetActiveContext()->SetException("Array index out of bounds.");
	}
}

void ContainsElement(Stock::asIScriptGeneric* Call)
{
	const FArrayCall Self(Call);
	const FAngelscriptType* Entry = Self.Element.Entry;
	void* Wanted = Call->GetArgAddress(0);
	bool bFound = false;
	for (int32 Index = 0; Index < Self.Array.Count && !bFound; ++Index)
	{
		bFound = Entry ? Entry->CanCompare({}) && Entry->IsValueEqual({}, Self.At(Index), Wanted)
					   : std::memcmp(Self.At(Index), Wanted, Self.Element.Size) == 0;
	}
	Call->SetReturnByte(bFound);
}
} // namespace

void StandIn::BindScriptArray()
{
	using FFunction = void (*)(Stock::asIScriptGeneric*);
	Stock::asIScriptEngine& Engine = *Host().Engine;
	const auto Behaviour = [&Engine](Stock::asEBehaviours Kind, const char* Declaration, FFunction Function)
	{
		Engine.RegisterObjectBehaviour(
			"TArray<T>", Kind, Declaration, Stock::asFunctionPtr(Function), Stock::asCALL_GENERIC);
	};
	const auto Method = [&Engine](const char* Declaration, FFunction Function)
	{ Engine.RegisterObjectMethod("TArray<T>", Declaration, Stock::asFunctionPtr(Function), Stock::asCALL_GENERIC); };

	Engine.RegisterObjectType("TArray<class T>", sizeof(FArrayLayout), Stock::asOBJ_VALUE | Stock::asOBJ_TEMPLATE);
	Behaviour(Stock::asBEHAVE_TEMPLATE_CALLBACK, "bool f(int&in, bool&out)", AcceptElementType);
	Behaviour(Stock::asBEHAVE_CONSTRUCT, "void f(int&in)", ConstructArray);
	Behaviour(Stock::asBEHAVE_DESTRUCT, "void f()", DestructArray);
	Method("TArray<T>& opAssign(const TArray<T>&)", AssignArray);
	Method("int Num() const", CountElements);
	Method("void Add(const T&in)", AddElement);
	Method("T& opIndex(int)", GetElement);
	Method("const T& opIndex(int) const", GetElement);
	Method("bool Contains(const T&in) const", ContainsElement);
}
