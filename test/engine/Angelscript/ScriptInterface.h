// The fork's script library, as far as code outside the plugin calls it. Each call is passed on to stock AngelScript,
// and no object of these classes but asCContext is ever made: a pointer to one is the stock object's.
#pragma once

#include "CoreTypes.h"

using asBYTE = uint8;
using asWORD = uint16;
using asUINT = uint32;
using asDWORD = uint32;
using asQWORD = uint64;

enum asETypeIdFlags
{
	asTYPEID_VOID = 0,
	asTYPEID_FLOAT32 = 10,
	asTYPEID_FLOAT64 = 11,
	asTYPEID_HANDLETOCONST = 0x20000000,
	asTYPEID_OBJHANDLE = 0x40000000,
};

enum asETypeModifiers
{
	asTM_INOUTREF = 3,
	asTM_CONST = 4,
};

enum asEObjTypeFlags
{
	asOBJ_REF = 1 << 0,
	asOBJ_VALUE = 1 << 1,
	asOBJ_ENUM = 1 << 26,
};

enum asEContextState
{
	asEXECUTION_FINISHED = 0,
};

class asIScriptFunction;
class asIScriptModule;
class asITypeInfo;

// Functions marked "by name" find nothing after FScriptHost::EraseNameLookups.

class asIScriptEngine
{
public:
	/** By name. */
	int GetTypeIdByDecl(const char* Declaration) const;
	/** By name. */
	asITypeInfo* GetTypeInfoByName(const char* Name) const;
	asITypeInfo* GetTypeInfoById(int TypeId) const;
};

class asITypeInfo
{
public:
	asIScriptEngine* GetEngine() const;
	asIScriptModule* GetModule() const;
	const char* GetName() const;
	const char* GetNamespace() const;
	asDWORD GetFlags() const;
	asUINT GetSize() const;
	asUINT GetSubTypeCount() const;
	int GetSubTypeId(asUINT Index) const;
	asUINT GetBehaviourCount() const;
	asUINT GetMethodCount() const;
	asIScriptFunction* GetMethodByIndex(asUINT Index) const;
	/** By name. */
	asIScriptFunction* GetMethodByName(const char* Name) const;
};

class asIScriptFunction
{
public:
	asIScriptEngine* GetEngine() const;
	const char* GetName() const;
	asUINT GetParamCount() const;
	/** The parameter's name is erased with the lookups. */
	int GetParam(asUINT Index, int* TypeId, asDWORD* Flags = nullptr, const char** Name = nullptr) const;
	int GetReturnTypeId(asDWORD* Flags = nullptr) const;
};

/** As in the fork, the object and the arguments are written into the frame without any check. */
class asCContext
{
public:
	explicit asCContext(void* InStock) : Stock(InStock) {}

	int Prepare(asIScriptFunction* Function);
	/** Takes the UObject. */
	int SetObject(void* Object);
	int SetArgByte(asUINT Index, asBYTE Value);
	int SetArgWord(asUINT Index, asWORD Value);
	int SetArgDWord(asUINT Index, asDWORD Value);
	int SetArgQWord(asUINT Index, asQWORD Value);
	int SetArgFloat(asUINT Index, float Value);
	int SetArgDouble(asUINT Index, double Value);
	int SetArgAddress(asUINT Index, void* Address);
	/** Logs a script exception. */
	int Execute();
	void* GetAddressOfReturnValue();

	/** Ignored: stock AngelScript always dispatches. */
	bool m_executeVirtualCall = true;

	void* const Stock;
};
