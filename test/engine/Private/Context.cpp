// Script contexts: their pool, and the fork's unchecked way of calling through one.
#include "Angelscript/Manager.h"
#include "ScriptObject.h"

#include <cstring>

using namespace StandIn;

namespace
{
/** A thread needs only one context, because a call made during another nests in it. */
thread_local asCContext* GContext = nullptr;
thread_local int32 GBorrowCount = 0;

Stock::asIScriptContext& StockOf(const asCContext& Context)
{
	return *static_cast<Stock::asIScriptContext*>(Context.Stock);
}

template <typename T>
int WriteArgument(const asCContext& Context, asUINT Index, T Value)
{
	std::memcpy(StockOf(Context).GetAddressOfArg(Index), static_cast<const void*>(&Value), sizeof(Value));
	return 0;
}
} // namespace

FPooledContext::FPooledContext() : bNested(GBorrowCount++ > 0)
{
	if (!GContext)
	{
		GContext = new asCContext(Host().Engine->CreateContext());
	}
	Context = GContext;
	if (bNested && StockOf(*Context).PushState() < 0)
	{
		// The outer call is not running: it is unwinding from an exception, or has not started.
		Context = new asCContext(Host().Engine->CreateContext());
	}
}

FPooledContext::~FPooledContext()
{
	--GBorrowCount;
	if (Context != GContext)
	{
		StockOf(*Context).Release();
		delete Context;
	}
	else if (bNested)
	{
		StockOf(*Context).PopState();
	}
	else if (!IsInGameThread())
	{
		EmptyContextPool();
		Stock::asThreadCleanup();
	}
}

void StandIn::EmptyContextPool()
{
	if (GContext)
	{
		StockOf(*GContext).Release();
		delete GContext;
		GContext = nullptr;
	}
}

int asCContext::Prepare(asIScriptFunction* Function)
{
	return StockOf(*this).Prepare(reinterpret_cast<Stock::asIScriptFunction*>(Function));
}

int asCContext::SetObject(void* Object)
{
	return StockOf(*this).SetObject(static_cast<UScriptObject*>(static_cast<UObject*>(Object))->GetInstance());
}

// A slot is at least four bytes, and so is a stock enum, which the fork would take as a byte.

int asCContext::SetArgByte(asUINT Index, asBYTE Value)
{
	return WriteArgument<asDWORD>(*this, Index, Value);
}

int asCContext::SetArgWord(asUINT Index, asWORD Value)
{
	return WriteArgument<asDWORD>(*this, Index, Value);
}

int asCContext::SetArgDWord(asUINT Index, asDWORD Value)
{
	return WriteArgument(*this, Index, Value);
}

int asCContext::SetArgQWord(asUINT Index, asQWORD Value)
{
	return WriteArgument(*this, Index, Value);
}

int asCContext::SetArgFloat(asUINT Index, float Value)
{
	return WriteArgument(*this, Index, Value);
}

int asCContext::SetArgDouble(asUINT Index, double Value)
{
	return WriteArgument(*this, Index, Value);
}

int asCContext::SetArgAddress(asUINT Index, void* Address)
{
	return WriteArgument(*this, Index, Address);
}

int asCContext::Execute()
{
	Stock::asIScriptContext& Context = StockOf(*this);
	const int State = Context.Execute();
	if (State == Stock::asEXECUTION_EXCEPTION)
	{
		Host().Errors +=
			std::string(Context.GetExceptionFunction()->GetName()) + ": " + Context.GetExceptionString() + "\n";
	}
	else if (State != Stock::asEXECUTION_FINISHED)
	{
		Host().Errors += "a script call did not finish\n";
	}
	return State;
}

void* asCContext::GetAddressOfReturnValue()
{
	return StockOf(*this).GetAddressOfReturnValue();
}

asIScriptEngine* FManager::GetScriptEngine() const
{
	return reinterpret_cast<asIScriptEngine*>(Host().Engine);
}

void FManager::Throw(const ANSICHAR* Message)
{
	if (Stock::asIScriptContext* Context = Stock::asGetActiveContext())
	{
		Context->SetException(Message);
	}
}
