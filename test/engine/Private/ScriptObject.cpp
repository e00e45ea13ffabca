// The UObject behind an instance of a script class: it turns ProcessEvent into a script call.
#include "HostState.h"

#include <cstring>

using namespace StandIn;

namespace
{
class UScriptObject : public UObject
{
public:
	explicit UScriptObject(asIScriptObject* InInstance) : Instance(InInstance)
	{
		*static_cast<UObject**>(Instance->GetAddressOfProperty(0)) = this;
	}

	~UScriptObject() override { Instance->Release(); }

	bool HasFunction(FName Function) const override { return FindMethod(Function) != nullptr; }

	/** Script functions called this way return nothing. */
	void ProcessEvent(FName Function, void* const* Arguments, void*) override
	{
		asIScriptFunction* Method = FindMethod(Function);
		if (!Method)
		{
			Host().Errors += "no script function " + Narrow(Function.ToString()) + "\n";
			return;
		}

		asIScriptContext* Context = Host().Engine->RequestContext();
		Context->Prepare(Method);
		Context->SetObject(Instance);
		for (asUINT Index = 0; Index < Method->GetParamCount(); ++Index)
		{
			SetArgument(*Context, *Method, Index, Arguments[Index]);
		}
		if (Context->Execute() != asEXECUTION_FINISHED)
		{
			const char* Reason = Context->GetExceptionString();
			Host().Errors += std::string(Method->GetName()) + ": " + (Reason ? Reason : "did not finish") + "\n";
		}
		Host().Engine->ReturnContext(Context);
	}

private:
	asIScriptFunction* FindMethod(FName Function) const
	{
		return Instance->GetObjectType()->GetMethodByName(Narrow(Function.ToString()).c_str());
	}

	static void SetArgument(asIScriptContext& Context, const asIScriptFunction& Method, asUINT Index, void* Address)
	{
		int Type = 0;
		asDWORD Flags = 0;
		Method.GetParam(Index, &Type, &Flags);
		if ((Flags & asTM_INOUTREF) != 0)
		{
			Context.SetArgAddress(Index, Address);
		}
		else if ((Type & asTYPEID_MASK_OBJECT) != 0)
		{
			Context.SetArgObject(Index, (Type & asTYPEID_OBJHANDLE) != 0 ? *static_cast<void**>(Address) : Address);
		}
		else
		{
			std::memcpy(Context.GetAddressOfArg(Index), Address, Host().Engine->GetSizeOfPrimitiveType(Type));
		}
	}

	asIScriptObject* Instance;
};
} // namespace

TSharedPtr<UObject> StandIn::NewScriptObject(AngelScript::asITypeInfo& Class)
{
	const char* FirstProperty = "";
	Class.GetProperty(0, &FirstProperty);
	void* Instance =
		std::string_view(FirstProperty) == "StandInSelf" ? Host().Engine->CreateScriptObject(&Class) : nullptr;
	return Instance ? TSharedPtr<UObject>(new UScriptObject(static_cast<asIScriptObject*>(Instance)))
					: TSharedPtr<UObject>();
}
