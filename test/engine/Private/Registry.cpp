// Registrations on stock AngelScript. Every function goes through the generic calling convention.
#include "AngelscriptDocs.h"
#include "Dialect.h"
#include "HostState.h"

#include <algorithm>
#include <cctype>
#include <list>
#include <tuple>

using namespace StandIn;

namespace
{
std::vector<FQueuedBind>& QueuedBinds()
{
	static std::vector<FQueuedBind> Binds;
	return Binds;
}

std::string LowerCase(const FString& Name)
{
	std::string Text = Narrow(Name);
	std::transform(Text.begin(), Text.end(), Text.begin(), [](unsigned char Letter) { return std::tolower(Letter); });
	return Text;
}

/** The names are FNames in the port, so their case does not count. */
auto IdentityOf(const FQueuedBind& Bind)
{
	return std::make_tuple(Bind.Order, LowerCase(Bind.Module), LowerCase(Bind.Name));
}

bool RunsBefore(const FQueuedBind& Left, const FQueuedBind& Right)
{
	return std::make_tuple(IdentityOf(Left), Narrow(Left.File), Left.Line) <
		std::make_tuple(IdentityOf(Right), Narrow(Right.File), Right.Line);
}

bool HaveSameIdentity(const FQueuedBind& Left, const FQueuedBind& Right)
{
	return IdentityOf(Left) == IdentityOf(Right);
}

/**
 * Builds the fork's array of addresses from the declaration, never from the C++. AngelScript aligns its stack to four
 * bytes only, so a sanitized build needs -fno-sanitize=alignment.
 */
void CallBoundFunction(Stock::asIScriptGeneric* Call)
{
	std::vector<void*> Entries;
	if (Call->GetObject())
	{
		Entries.push_back(Call->GetObject());
	}
	for (int Index = 0; Index < Call->GetArgCount(); ++Index)
	{
		asDWORD Flags = 0;
		const bool bHandle = (Call->GetArgTypeId(Index, &Flags) & Stock::asTYPEID_OBJHANDLE) != 0;
		const bool bReference = (Flags & Stock::asTM_INOUTREF) != 0;
		void* Slot = Call->GetAddressOfArg(Index);
		Entries.push_back(bHandle || bReference ? *static_cast<void**>(Slot) : Slot);
	}
	static_cast<FBoundFunction*>(Call->GetAuxiliary())->Call(Entries.data(), Call->GetAddressOfReturnLocation());
}

/**
 * Passes the declaration to Register in stock syntax. A refusal is logged. After one the older binder goes on, and the
 * newer one ignores every further call.
 */
int Declare(const FString& Declaration, const TFunction<int(const char*)>& Register)
{
	if (Host().bNewerBinder && Host().bAnyBindRefused)
	{
		return Stock::asERROR;
	}
	const std::string Text = Narrow(Declaration);
	const std::optional<std::string> Translated = TranslateDeclaration(*Host().Engine, Text);
	const int Result = Translated ? Register(Translated->c_str()) : Stock::asINVALID_DECLARATION;
	if (Result < 0)
	{
		Host().Errors += "refused: " + Text + "\n";
		Host().bAnyBindRefused = true;
	}
	return Result;
}

int DeclareFunction(
	const FString& Declaration, const FBoundFunction& Function, const TFunction<int(const char*, void*)>& Register)
{
	FBoundFunction* Kept = &Host().Functions.emplace_back(Function);
	const int Id = Declare(Declaration, [&](const char* Text) { return Register(Text, Kept); });
	SetNoDiscard(Id, Narrow(Declaration).find("no_discard") != std::string::npos);
	return Host().PreviousFunction = Id;
}

int DeclareBehaviour(
	const FString& Class, Stock::asEBehaviours Behaviour, const FString& Declaration, const FBoundFunction& Function)
{
	return DeclareFunction(Declaration, Function,
		[&](const char* Text, void* Kept)
		{
			return Host().Engine->RegisterObjectBehaviour(Narrow(Class).c_str(), Behaviour, Text,
				Stock::asFunctionPtr(CallBoundFunction), Stock::asCALL_GENERIC, Kept);
		});
}

/** "Type::Name", or nothing if the function was refused. */
std::string NameOfFunction(int32 Id)
{
	const Stock::asIScriptFunction* Function = Id < 0 ? nullptr : Host().Engine->GetFunctionById(Id);
	return Function
		? std::string(Function->GetObjectType() ? Function->GetObjectName() : "") + "::" + Function->GetName()
		: "";
}
} // namespace

void StandIn::QueueBind(const FQueuedBind& Bind)
{
	QueuedBinds().push_back(Bind);
}

void StandIn::UnqueueBind(const void* Owner)
{
	std::vector<FQueuedBind>& Binds = QueuedBinds();
	Binds.erase(
		std::remove_if(Binds.begin(), Binds.end(), [Owner](const FQueuedBind& Bind) { return Bind.Owner == Owner; }),
		Binds.end());
}

void StandIn::RunQueuedBinds()
{
	std::list<FQueuedBind> Binds(QueuedBinds().begin(), QueuedBinds().end());
	for (const FQueuedBind& Bind : GetEngineBinds(Host().bNewerBinder))
	{
		Binds.push_back(Bind);
	}
	Binds.sort(RunsBefore);

	if (const auto Repeated = std::adjacent_find(Binds.begin(), Binds.end(), HaveSameIdentity);
		Host().bNewerBinder && Repeated != Binds.end())
	{
		Host().Errors +=
			"fatal: " + Narrow(Repeated->Module) + " has two binds named " + Narrow(Repeated->Name) + " in one phase\n";
		return;
	}
	for (const FQueuedBind& Bind : Binds)
	{
		if (!Host().bNewerBinder || !Host().bAnyBindRefused)
		{
			Bind.Function();
		}
	}
}

void StandIn::AddValueType(const FString& Name, SIZE_T Size, const FBindFlags& Flags)
{
	const Stock::asITypeInfo* Existing = Host().Engine->GetTypeInfoByName(Narrow(Name).c_str());
	const bool bAgrees = Existing && Existing->GetSize() == Size &&
		(!Host().bNewerBinder || ((Existing->GetFlags() & Stock::asOBJ_POD) != 0) == Flags.bPOD);
	if (!bAgrees)
	{
		const asDWORD Kind = Flags.bPOD ? Stock::asOBJ_VALUE | Stock::asOBJ_POD : Stock::asOBJ_VALUE;
		Declare(Name,
			[&](const char* Text) { return Host().Engine->RegisterObjectType(Text, static_cast<int>(Size), Kind); });
	}
}

void StandIn::AddReferenceType(const FString& Name)
{
	Declare(Name,
		[](const char* Text)
		{
			return Host().Engine->RegisterObjectType(
				Text, 0, Stock::asOBJ_REF | Stock::asOBJ_NOCOUNT | Stock::asOBJ_IMPLICIT_HANDLE);
		});
}

FEnumBinder StandIn::AddEnum(const FString& Name)
{
	if (!Host().Engine->GetTypeInfoByName(Narrow(Name).c_str()))
	{
		Declare(Name, [](const char* Text) { return Host().Engine->RegisterEnum(Text); });
	}
	return {Name};
}

void StandIn::AddEnumValue(const FString& Enum, const FString& Name, int32 Value)
{
	const Stock::asITypeInfo* Type = Host().Engine->GetTypeInfoByName(Narrow(Enum).c_str());
	for (asUINT Index = 0; Host().bNewerBinder && Type && Index < Type->GetEnumValueCount(); ++Index)
	{
		if (Narrow(Name) == Type->GetEnumValueByIndex(Index, nullptr))
		{
			return;
		}
	}
	// The fork keeps one byte of it.
	Declare(Name,
		[&](const char* Text) { return Host().Engine->RegisterEnumValue(Narrow(Enum).c_str(), Text, Value & 0xFF); });
}

int32 StandIn::AddMethod(const FString& Class, const FString& Declaration, const FBoundFunction& Function)
{
	return DeclareFunction(Declaration, Function,
		[&Class](const char* Text, void* Kept)
		{
			return Host().Engine->RegisterObjectMethod(
				Narrow(Class).c_str(), Text, Stock::asFunctionPtr(CallBoundFunction), Stock::asCALL_GENERIC, Kept);
		});
}

int32 StandIn::AddConstructor(const FString& Class, const FString& Declaration, const FBoundFunction& Function)
{
	return DeclareBehaviour(Class, Stock::asBEHAVE_CONSTRUCT, Declaration, Function);
}

int32 StandIn::AddDestructor(const FString& Class, const FString& Declaration, const FBoundFunction& Function)
{
	return DeclareBehaviour(Class, Stock::asBEHAVE_DESTRUCT, Declaration, Function);
}

int32 StandIn::AddGlobalFunction(const FString& Declaration, const FBoundFunction& Function)
{
	return DeclareFunction(Declaration, Function,
		[](const char* Text, void* Kept)
		{
			return Host().Engine->RegisterGlobalFunction(
				Text, Stock::asFunctionPtr(CallBoundFunction), Stock::asCALL_GENERIC, Kept);
		});
}

int32 StandIn::AddProperty(const FString& Class, const FString& Declaration, SIZE_T Offset)
{
	return Declare(Declaration, [&](const char* Text)
		{ return Host().Engine->RegisterObjectProperty(Narrow(Class).c_str(), Text, static_cast<int>(Offset)); });
}

int32 StandIn::AddGlobalVariable(const FString& Declaration, const void* Address)
{
	return Declare(Declaration, [Address](const char* Text)
		{ return Host().Engine->RegisterGlobalProperty(Text, const_cast<void*>(Address)); });
}

void StandIn::AddTypeEntry(const TSharedRef<FAngelscriptType>& Type)
{
	const std::string Name = Narrow(Type->GetAngelscriptTypeName());
	if (!Host().TypeEntries.emplace(Name, Type).second)
	{
		Host().Errors += "a second type entry for " + Name + "\n";
	}
}

const FAngelscriptType* StandIn::FindTypeEntry(const Stock::asITypeInfo& Type)
{
	const auto Entry = Host().TypeEntries.find(Type.GetName());
	return Entry == Host().TypeEntries.end() ? nullptr : Entry->second.Get();
}

FString StandIn::SwapNamespace(const FString& Namespace)
{
	FString Outer = Host().Engine->GetDefaultNamespace();
	Host().Engine->SetDefaultNamespace(Narrow(Namespace).c_str());
	return Outer;
}

void StandIn::RequireType(const FString& Name)
{
	Declare(Name, [&Name](const char*) { return FindType(Name) ? Stock::asSUCCESS : Stock::asINVALID_TYPE; });
}

asITypeInfo* StandIn::FindType(const FString& Name)
{
	return reinterpret_cast<asIScriptEngine*>(Host().Engine)->GetTypeInfoByName(Narrow(Name).c_str());
}

bool StandIn::HasMethod(const FString& Class, const FString& Name)
{
	const asITypeInfo* Type = FindType(Class);
	for (asUINT Index = 0; Type && Index < Type->GetMethodCount(); ++Index)
	{
		if (Name == Type->GetMethodByIndex(Index)->GetName())
		{
			return true;
		}
	}
	return false;
}

int32 StandIn::GetPreviousFunction()
{
	return Host().PreviousFunction;
}

void StandIn::SetNoDiscard(int32 Function, bool bNoDiscard)
{
	Host().NoDiscard[NameOfFunction(Function)] = bNoDiscard;
}

void StandIn::SetDocumentation(int32 Function, const FString& Text)
{
	Host().Documentation[NameOfFunction(Function)] = Narrow(Text);
}

void FAngelscriptDocs::DocumentPreviousBind(const char* Text)
{
	SetDocumentation(GetPreviousFunction(), Text);
}
