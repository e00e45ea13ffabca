#include "ScriptObject.h"

#include "Angelscript/Manager.h"

#include <algorithm>
#include <cstring>

using namespace StandIn;

static void SetArgument(
	Stock::asIScriptContext& Context, const Stock::asIScriptFunction& Method, asUINT Index, void* Address)
{
	int Type = 0;
	Stock::asDWORD Flags = 0;
	Method.GetParam(Index, &Type, &Flags);
	if ((Flags & Stock::asTM_INOUTREF) != 0)
	{
		Context.SetArgAddress(Index, Address);
	}
	else if ((Type & Stock::asTYPEID_MASK_OBJECT) != 0)
	{
		Context.SetArgObject(Index, (Type & Stock::asTYPEID_OBJHANDLE) != 0 ? *static_cast<void**>(Address) : Address);
	}
	else
	{
		std::memcpy(Context.GetAddressOfArg(Index), Address, Host().Engine->GetSizeOfPrimitiveType(Type));
	}
}

bool UScriptObject::DerivesFromUObject(const Stock::asITypeInfo& Type)
{
	const char* FirstProperty = "";
	Type.GetProperty(0, &FirstProperty);
	return std::string_view(FirstProperty) == "StandInSelf";
}

UScriptObject::UScriptObject(UClass& InClass) : Class(InClass)
{
	Host().ScriptObjects.push_back(this);
	Reinstantiate();
}

UScriptObject::~UScriptObject()
{
	std::vector<UScriptObject*>& Objects = Host().ScriptObjects;
	Objects.erase(std::find(Objects.begin(), Objects.end(), this));
	if (Instance)
	{
		Instance->Release();
	}
}

void UScriptObject::Reinstantiate()
{
	if (Instance)
	{
		Instance->Release();
	}
	const auto* Type = static_cast<Stock::asITypeInfo*>(UASClass::GetFirstASClass(this)->ScriptTypePtr);
	Instance = Type ? static_cast<Stock::asIScriptObject*>(Host().Engine->CreateScriptObject(Type)) : nullptr;
	if (Instance)
	{
		*static_cast<UObject**>(Instance->GetAddressOfProperty(0)) = this;
	}
}

void UScriptObject::ProcessEvent(FName Function, void* const* Arguments, void*)
{
	Stock::asIScriptFunction* Method = FindMethod(Function);
	if (!Method)
	{
		Host().Errors += "no script function " + Narrow(Function.ToString()) + "\n";
		return;
	}

	const FPooledContext Context;
	Context->Prepare(reinterpret_cast<asIScriptFunction*>(Method));
	Context->SetObject(static_cast<UObject*>(this));
	for (asUINT Index = 0; Index < Method->GetParamCount(); ++Index)
	{
		SetArgument(*static_cast<Stock::asIScriptContext*>(Context->Stock), *Method, Index, Arguments[Index]);
	}
	Context->Execute();
}

Stock::asIScriptFunction* UScriptObject::FindMethod(FName Function) const
{
	const Stock::asITypeInfo* Type = Instance ? Instance->GetObjectType() : nullptr;
	for (asUINT Index = 0; Type && Index < Type->GetMethodCount(); ++Index)
	{
		if (FName(Type->GetMethodByIndex(Index)->GetName()) == Function)
		{
			return Type->GetMethodByIndex(Index);
		}
	}
	return nullptr;
}
