// FAngelscriptBinds on stock AngelScript. Every function goes through the generic calling convention.
#include "AngelscriptDocs.h"
#include "Dialect.h"
#include "HostState.h"

#include <vector>

using namespace StandIn;

namespace
{
std::multimap<int32, TFunction<void()>>& QueuedBinds()
{
	static std::multimap<int32, TFunction<void()>> Binds;
	return Binds;
}

/**
 * Builds the fork's array of addresses from the declaration, never from the C++. AngelScript aligns its stack to four
 * bytes only, so a sanitized build needs -fno-sanitize=alignment.
 */
void CallBoundFunction(AngelScript::asIScriptGeneric* Call)
{
	std::vector<void*> Entries;
	if (Call->GetObject())
	{
		Entries.push_back(Call->GetObject());
	}
	for (int Index = 0; Index < Call->GetArgCount(); ++Index)
	{
		asDWORD Flags = 0;
		const bool bHandle = (Call->GetArgTypeId(Index, &Flags) & asTYPEID_OBJHANDLE) != 0;
		const bool bReference = (Flags & asTM_INOUTREF) != 0;
		void* Slot = Call->GetAddressOfArg(Index);
		Entries.push_back(bHandle || bReference ? *static_cast<void**>(Slot) : Slot);
	}
	static_cast<FBoundFunction*>(Call->GetAuxiliary())->Call(Entries.data(), Call->GetAddressOfReturnLocation());
}

/** Passes the declaration to Register in stock syntax. As in the fork, a refusal is logged and start-up goes on. */
template <typename RegisterType>
int Declare(const FBindString& Declaration, RegisterType Register)
{
	const std::string Text = Narrow(Declaration.Text);
	const std::optional<std::string> Stock = TranslateDeclaration(*Host().Engine, Text);
	const int Result = Stock ? Register(Stock->c_str()) : asINVALID_DECLARATION;
	if (Result < 0)
	{
		Host().Errors += "refused: " + Text + "\n";
	}
	return Result;
}

template <typename RegisterType>
void DeclareFunction(const FBindString& Declaration, const FBoundFunction& Function, RegisterType Register)
{
	FBoundFunction* Kept = &Host().Functions.emplace_back(Function);
	const int Id = Declare(Declaration, [&](const char* Stock) { return Register(Stock, Kept); });
	Host().PreviousBind.clear();
	if (const asIScriptFunction* Bound = Id < 0 ? nullptr : Host().Engine->GetFunctionById(Id))
	{
		Host().PreviousBind =
			std::string(Bound->GetObjectType() ? Bound->GetObjectName() : "") + "::" + Bound->GetName();
	}
}

void DeclareBehaviour(
	const FString& Class, asEBehaviours Behaviour, const FBindString& Declaration, const FBoundFunction& Function)
{
	DeclareFunction(Declaration, Function,
		[&](const char* Stock, void* Kept)
		{
			return Host().Engine->RegisterObjectBehaviour(
				Narrow(Class).c_str(), Behaviour, Stock, asFUNCTION(CallBoundFunction), asCALL_GENERIC, Kept);
		});
}
} // namespace

void StandIn::RunQueuedBinds()
{
	for (const auto& [Order, Function] : QueuedBinds())
	{
		Function();
	}
}

void FAngelscriptBinds::Queue(int32 Order, const TFunction<void()>& Function)
{
	QueuedBinds().emplace(Order, Function);
}

FAngelscriptBinds FAngelscriptBinds::ValueClass(const FBindString& Name, SIZE_T Size, const FBindFlags& Flags)
{
	const AngelScript::asITypeInfo* Existing = Host().Engine->GetTypeInfoByName(Narrow(Name.Text).c_str());
	if (!Existing || Existing->GetSize() != Size)
	{
		const asDWORD Kind = Flags.bPOD ? asOBJ_VALUE | asOBJ_POD : asOBJ_VALUE;
		Declare(Name,
			[&](const char* Stock) { return Host().Engine->RegisterObjectType(Stock, static_cast<int>(Size), Kind); });
	}
	return ExistingClass(Name);
}

FAngelscriptBinds FAngelscriptBinds::ReferenceClass(const FBindString& Name, UClass*)
{
	Declare(Name, [](const char* Stock)
		{ return Host().Engine->RegisterObjectType(Stock, 0, asOBJ_REF | asOBJ_NOCOUNT | asOBJ_IMPLICIT_HANDLE); });
	return ExistingClass(Name);
}

void FAngelscriptBinds::AddMethod(const FBindString& Declaration, const FBoundFunction& Function)
{
	DeclareFunction(Declaration, Function,
		[this](const char* Stock, void* Kept)
		{
			return Host().Engine->RegisterObjectMethod(
				Narrow(ClassName).c_str(), Stock, asFUNCTION(CallBoundFunction), asCALL_GENERIC, Kept);
		});
}

void FAngelscriptBinds::AddConstructor(const FBindString& Declaration, const FBoundFunction& Function)
{
	DeclareBehaviour(ClassName, asBEHAVE_CONSTRUCT, Declaration, Function);
}

void FAngelscriptBinds::AddDestructor(const FBindString& Declaration, const FBoundFunction& Function)
{
	DeclareBehaviour(ClassName, asBEHAVE_DESTRUCT, Declaration, Function);
}

void FAngelscriptBinds::AddGlobalFunction(const FBindString& Declaration, const FBoundFunction& Function)
{
	DeclareFunction(Declaration, Function, [](const char* Stock, void* Kept)
		{ return Host().Engine->RegisterGlobalFunction(Stock, asFUNCTION(CallBoundFunction), asCALL_GENERIC, Kept); });
}

void FAngelscriptBinds::Property(const FBindString& Declaration, SIZE_T Offset)
{
	Declare(Declaration, [&](const char* Stock)
		{ return Host().Engine->RegisterObjectProperty(Narrow(ClassName).c_str(), Stock, static_cast<int>(Offset)); });
}

void FAngelscriptBinds::BindGlobalVariable(const FBindString& Declaration, const void* Address)
{
	Declare(Declaration, [Address](const char* Stock)
		{ return Host().Engine->RegisterGlobalProperty(Stock, const_cast<void*>(Address)); });
}

void FAngelscriptBinds::SetPreviousBindNoDiscard(bool bNoDiscard)
{
	Host().NoDiscard[Host().PreviousBind] = bNoDiscard;
}

void FAngelscriptDocs::DocumentPreviousBind(const char* Text)
{
	Host().Documentation[Host().PreviousBind] = Text;
}
