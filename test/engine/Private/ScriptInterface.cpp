// Passes the fork's questions about types and functions on to stock AngelScript.
#include "Dialect.h"
#include "HostState.h"

using namespace StandIn;

static_assert(int(asTYPEID_FLOAT32) == int(Stock::asTYPEID_FLOAT));
static_assert(int(asTYPEID_FLOAT64) == int(Stock::asTYPEID_DOUBLE));
static_assert(int(asTYPEID_HANDLETOCONST) == int(Stock::asTYPEID_HANDLETOCONST));
static_assert(int(asTYPEID_OBJHANDLE) == int(Stock::asTYPEID_OBJHANDLE));
static_assert(int(asTM_INOUTREF) == int(Stock::asTM_INOUTREF));
static_assert(int(asTM_CONST) == int(Stock::asTM_CONST));
static_assert(int(asOBJ_REF) == int(Stock::asOBJ_REF));
static_assert(int(asOBJ_VALUE) == int(Stock::asOBJ_VALUE));
static_assert(int(asOBJ_ENUM) == int(Stock::asOBJ_ENUM));
static_assert(int(asEXECUTION_FINISHED) == int(Stock::asEXECUTION_FINISHED));

namespace
{
const Stock::asIScriptEngine& StockOf(const asIScriptEngine* Engine)
{
	return *reinterpret_cast<const Stock::asIScriptEngine*>(Engine);
}

asIScriptEngine* ForkOf(Stock::asIScriptEngine* Engine)
{
	return reinterpret_cast<asIScriptEngine*>(Engine);
}

const Stock::asITypeInfo& StockOf(const asITypeInfo* Type)
{
	return *reinterpret_cast<const Stock::asITypeInfo*>(Type);
}

asITypeInfo* ForkOf(Stock::asITypeInfo* Type)
{
	return reinterpret_cast<asITypeInfo*>(Type);
}

const Stock::asIScriptFunction& StockOf(const asIScriptFunction* Function)
{
	return *reinterpret_cast<const Stock::asIScriptFunction*>(Function);
}

asIScriptFunction* ForkOf(Stock::asIScriptFunction* Function)
{
	return reinterpret_cast<asIScriptFunction*>(Function);
}
} // namespace

int asIScriptEngine::GetTypeIdByDecl(const char* Declaration) const
{
	const std::optional<std::string> Translated = TranslateDeclaration(StockOf(this), Declaration);
	if (Host().bNameLookupsErased || !Translated)
	{
		return Stock::asINVALID_TYPE;
	}
	// The fork says nothing about a type that it refuses.
	const std::string Errors = Host().Errors;
	const int TypeId = StockOf(this).GetTypeIdByDecl(Translated->c_str());
	Host().Errors = Errors;
	return TypeId;
}

asITypeInfo* asIScriptEngine::GetTypeInfoByName(const char* Name) const
{
	return Host().bNameLookupsErased ? nullptr : ForkOf(StockOf(this).GetTypeInfoByName(Name));
}

asITypeInfo* asIScriptEngine::GetTypeInfoById(int TypeId) const
{
	return ForkOf(StockOf(this).GetTypeInfoById(TypeId));
}

asIScriptEngine* asITypeInfo::GetEngine() const
{
	return ForkOf(StockOf(this).GetEngine());
}

asIScriptModule* asITypeInfo::GetModule() const
{
	return reinterpret_cast<asIScriptModule*>(StockOf(this).GetModule());
}

const char* asITypeInfo::GetName() const
{
	return StockOf(this).GetName();
}

const char* asITypeInfo::GetNamespace() const
{
	return StockOf(this).GetNamespace();
}

asDWORD asITypeInfo::GetFlags() const
{
	return StockOf(this).GetFlags();
}

asUINT asITypeInfo::GetSize() const
{
	return StockOf(this).GetSize();
}

asUINT asITypeInfo::GetSubTypeCount() const
{
	return StockOf(this).GetSubTypeCount();
}

asUINT asITypeInfo::GetBehaviourCount() const
{
	return StockOf(this).GetBehaviourCount();
}

asUINT asITypeInfo::GetMethodCount() const
{
	return StockOf(this).GetMethodCount();
}

int asITypeInfo::GetSubTypeId(asUINT Index) const
{
	return StockOf(this).GetSubTypeId(Index);
}

asIScriptFunction* asITypeInfo::GetMethodByIndex(asUINT Index) const
{
	return ForkOf(StockOf(this).GetMethodByIndex(Index));
}

asIScriptFunction* asITypeInfo::GetMethodByName(const char* Name) const
{
	return Host().bNameLookupsErased ? nullptr : ForkOf(StockOf(this).GetMethodByName(Name));
}

asIScriptEngine* asIScriptFunction::GetEngine() const
{
	return ForkOf(StockOf(this).GetEngine());
}

const char* asIScriptFunction::GetName() const
{
	return StockOf(this).GetName();
}

asUINT asIScriptFunction::GetParamCount() const
{
	return StockOf(this).GetParamCount();
}

int asIScriptFunction::GetParam(asUINT Index, int* TypeId, asDWORD* Flags, const char** Name) const
{
	const int Result = StockOf(this).GetParam(Index, TypeId, Flags, Name);
	if (Name && Host().bNameLookupsErased)
	{
		*Name = nullptr;
	}
	return Result;
}

int asIScriptFunction::GetReturnTypeId(asDWORD* Flags) const
{
	return StockOf(this).GetReturnTypeId(Flags);
}
