// What a delegate asks of its handler, and the search of a script class for a method that fits.
//
// A script context does not check the arguments that it is given, so this check is the only one. A packaged build
// erases the tables that find a type or a method by its name. So names are looked up only while binds run, and
// afterwards methods are found by index and their types are compared as text. Text, unlike a type id, also means the
// same in each of several script engines.
#pragma once

#include "PluginApi.h"

namespace DirectDelegatePrivate
{
enum class ETypeKind : uint8
{
	Void,
	Number,
	Enum,
	/** A UObject, which scripts hold by pointer. */
	Object,
	/** A struct, string or container, which scripts pass by reference. */
	Value,
};

/** A delegate's parameter or result. */
struct FParameter
{
	ETypeKind Kind = ETypeKind::Void;
	FString TypeName;

	/** Whether a listener's writes reach the caller. */
	bool bWritesBack = false;
	bool bIsConstObject = false;

	/** Whether listeners get a copy of a script's argument, so that their writes do not reach a script that calls. */
	bool bCopiedFromScript = false;

	/** The size that the script type of a value must have, or zero if the script's template decides it. */
	SIZE_T Size = 0;

	/** The class of an object, if a handler may take it as any of its parent classes too. */
	UClass* Class = nullptr;

	bool IsBuiltIn() const { return Kind == ETypeKind::Void || Kind == ETypeKind::Number; }

	/** How a script writes the type of this parameter: in a handler, or in the bind through which it calls. */
	FString GetDeclaration(bool bForBind) const
	{
		if (bWritesBack && !(bForBind && bCopiedFromScript))
		{
			return TypeName + TEXT("&");
		}
		return Kind == ETypeKind::Value ? FString("const ") + TypeName + TEXT("&") : GetResultDeclaration();
	}

	FString GetResultDeclaration() const { return bIsConstObject ? FString("const ") + TypeName : TypeName; }
};

/** How one handler wants one number or enum, where it has a choice. */
struct FPassing
{
	bool bByAddress = false;
	bool bAsFloat64 = false;
};

inline constexpr int32 MaxParameters = 16;

/** A script method that fits a delegate, or none. It is small and trivially copyable, because each call copies it. */
struct FScriptMethod
{
	asIScriptFunction* Function = nullptr;

	/** One bit for each parameter. */
	uint16 ByAddressMask = 0;
	uint16 Float64Mask = 0;
	bool bReturnsFloat64 = false;

	FPassing GetPassing(asUINT Index) const
	{
		return {((ByAddressMask >> Index) & 1) != 0, ((Float64Mask >> Index) & 1) != 0};
	}
};

inline const asITypeInfo* FindType(const asIScriptEngine& Engine, int TypeId)
{
	return Engine.GetTypeInfoById(TypeId & ~(asTYPEID_OBJHANDLE | asTYPEID_HANDLETOCONST));
}

/** One spelling for each type. A type that a script declared never gets the spelling of a type from C++. */
inline FString SpellType(const asIScriptEngine& Engine, int TypeId)
{
	static constexpr const ANSICHAR* Primitives[] = {
		"void", "bool", "int8", "int16", "int", "int64", "uint8", "uint16", "uint", "uint64", "float32", "float64"};
	if (TypeId >= 0 && TypeId <= asTYPEID_FLOAT64)
	{
		return FString(Primitives[TypeId]);
	}

	const asITypeInfo* Type = FindType(Engine, TypeId);
	if (Type == nullptr)
	{
		return FString("?");
	}
	FString Spelling(Type->GetName());
	if (const ANSICHAR* Namespace = Type->GetNamespace(); Namespace != nullptr && *Namespace != '\0')
	{
		Spelling = FString(Namespace) + TEXT("::") + Spelling;
	}
	const asUINT SubTypeCount = Type->GetSubTypeCount();
	for (asUINT Index = 0; Index < SubTypeCount; ++Index)
	{
		Spelling += FString(Index == 0 ? "<" : ", ") + SpellType(Engine, Type->GetSubTypeId(Index));
	}
	if (SubTypeCount > 0)
	{
		return Spelling + TEXT(">");
	}
	return Type->GetModule() != nullptr ? Spelling + TEXT(" /* from script */") : Spelling;
}

/** A method's signature, spelled like the one that a delegate asks for. */
inline FString SpellMethod(const asIScriptFunction& Method)
{
	const auto SpellSlot = [&Method](int TypeId, asDWORD Flags)
	{
		const bool bReference = (Flags & asTM_INOUTREF) != 0;
		const bool bConst = (bReference && (Flags & asTM_CONST) != 0) || (TypeId & asTYPEID_HANDLETOCONST) != 0;
		return FString(bConst ? "const " : "") + SpellType(*Method.GetEngine(), TypeId) +
			FString(bReference ? "&" : "");
	};

	asDWORD Flags = 0;
	int TypeId = Method.GetReturnTypeId(&Flags);
	FString Spelling = SpellSlot(TypeId, Flags) + TEXT(" ") + FString(Method.GetName()) + TEXT("(");
	for (asUINT Index = 0; Index < Method.GetParamCount(); ++Index)
	{
		Method.GetParam(Index, &TypeId, &Flags);
		Spelling += FString(Index == 0 ? "" : ", ") + SpellSlot(TypeId, Flags);
	}
	return Spelling + TEXT(")");
}

class FHandlerSignature
{
public:
	FHandlerSignature() = default;

	/**
	 * Looks the types up in the engine, so it must run in a bind, after the binds that register them. With no engine,
	 * the names stay as they are, and a wrong one shows only when no handler fits.
	 */
	FHandlerSignature(const asIScriptEngine* Engine, const FParameter& InResult, const TArray<FParameter>& InParameters)
		: Result(InResult), Parameters(InParameters)
	{
		if (Engine == nullptr)
		{
			return;
		}
		Resolve(*Engine, Result);
		for (FParameter& Parameter : Parameters)
		{
			Resolve(*Engine, Parameter);
		}
	}

	/** Why no handler can ever fit, as whole sentences. Empty if all is well. */
	const FString& GetProblem() const { return Problem; }

	/** The declaration of a const method that takes the delegate's arguments. Its result is the delegate's by default.
	 */
	FString SpellBind(const FString& Name, const TCHAR* ResultType = nullptr) const
	{
		return (ResultType != nullptr ? FString(ResultType) : Result.GetResultDeclaration()) + TEXT(" ") + Name +
			SpellParameters(true) + TEXT(" const");
	}

	/** The first method of this name that fits. If there is none, OutError says why. */
	FScriptMethod FindHandler(const asITypeInfo& Class, FName Name, FString& OutError) const
	{
		if (!Problem.IsEmpty())
		{
			OutError = Problem;
			return {};
		}

		FString Namesakes;
		bool bSpelledAlike = false;
		for (asUINT Index = 0; Index < Class.GetMethodCount(); ++Index)
		{
			asIScriptFunction* Function = Class.GetMethodByIndex(Index);
			if (Function == nullptr || FName(Function->GetName()) != Name)
			{
				continue;
			}
			if (const FScriptMethod Method = Fit(*Function); Method.Function != nullptr)
			{
				return Method;
			}
			const FString Namesake = SpellMethod(*Function);
			bSpelledAlike |= Namesake == SpellHandler(Name);
			Namesakes += FString(Namesakes.IsEmpty() ? "'" : " and '") + Namesake + TEXT("'");
		}
		OutError = FString("The delegate needs '") + SpellHandler(Name) + TEXT("', but ") + FString(Class.GetName()) +
			TEXT(" has ") + (Namesakes.IsEmpty() ? FString("no script method of that name") : Namesakes) + TEXT(".");
		if (bSpelledAlike)
		{
			OutError += TEXT(" Each script type must also have the kind and size of its C++ type.");
		}
		return {};
	}

private:
	FString SpellHandler(FName Name) const
	{
		return Result.GetResultDeclaration() + TEXT(" ") + Name.ToString() + SpellParameters(false);
	}

	/** For example "(const FVector&, int&)". A bind must name each parameter as well. */
	FString SpellParameters(bool bForBind) const
	{
		FString Spelling("(");
		for (int32 Index = 0; Index < Parameters.Num(); ++Index)
		{
			Spelling += FString(Index == 0 ? "" : ", ") + Parameters[Index].GetDeclaration(bForBind);
			if (bForBind)
			{
				Spelling += FString(" Arg") + FString::FromInt(Index + 1);
			}
		}
		return Spelling + TEXT(")");
	}

	void Resolve(const asIScriptEngine& Engine, FParameter& Parameter)
	{
		if (Parameter.IsBuiltIn())
		{
			return;
		}
		const int TypeId = Engine.GetTypeIdByDecl(TCHAR_TO_ANSI(*Parameter.TypeName));
		if (TypeId < 0)
		{
			AddProblem(Parameter, "is not registered");
		}
		else if (!HasSameLayout(FindType(Engine, TypeId), Parameter))
		{
			AddProblem(Parameter, "differs from the C++ type in kind or size");
		}
		else
		{
			Parameter.TypeName = SpellType(Engine, TypeId);
		}
	}

	static bool HasSameLayout(const asITypeInfo* Type, const FParameter& Parameter)
	{
		if (Type == nullptr)
		{
			return false;
		}
		if (Parameter.Kind == ETypeKind::Value)
		{
			return (Type->GetFlags() & asOBJ_VALUE) != 0 &&
				(Parameter.Size == 0 || Parameter.Size == static_cast<SIZE_T>(Type->GetSize()));
		}
		return (Type->GetFlags() & (Parameter.Kind == ETypeKind::Enum ? asOBJ_ENUM : asOBJ_REF)) != 0;
	}

	void AddProblem(const FParameter& Parameter, const ANSICHAR* Fault)
	{
		Problem += FString(Problem.IsEmpty() ? "" : " ") + TEXT("The script type '") + Parameter.TypeName + TEXT("' ") +
			FString(Fault) + TEXT(".");
	}

	FScriptMethod Fit(asIScriptFunction& Function) const
	{
		const asIScriptEngine& Engine = *Function.GetEngine();
		asDWORD Flags = 0;
		int TypeId = Function.GetReturnTypeId(&Flags);
		if (Function.GetParamCount() != static_cast<asUINT>(Parameters.Num()) || (Flags & asTM_INOUTREF) != 0 ||
			!FitsType(Result, Engine, TypeId, Flags))
		{
			return {};
		}

		FScriptMethod Method;
		Method.Function = &Function;
		Method.bReturnsFloat64 = TypeId == asTYPEID_FLOAT64;
		for (int32 Index = 0; Index < Parameters.Num(); ++Index)
		{
			Function.GetParam(static_cast<asUINT>(Index), &TypeId, &Flags);
			if (!FitsType(Parameters[Index], Engine, TypeId, Flags) || !FitsFlags(Parameters[Index], Flags))
			{
				return {};
			}
			const uint16 Bit = static_cast<uint16>(1 << Index);
			Method.ByAddressMask |= (Flags & asTM_INOUTREF) != 0 ? Bit : 0;
			Method.Float64Mask |= TypeId == asTYPEID_FLOAT64 ? Bit : 0;
		}
		return Method;
	}

	static bool FitsType(const FParameter& Parameter, const asIScriptEngine& Engine, int TypeId, asDWORD Flags)
	{
		if (!Parameter.IsBuiltIn() && !HasSameLayout(FindType(Engine, TypeId), Parameter))
		{
			return false;
		}
		const FString HandlerType = SpellType(Engine, TypeId);
		for (UClass* Class = Parameter.Class; Class != nullptr; Class = Class->GetSuperClass())
		{
			if (HandlerType == FAngelscriptType::GetBoundClassName(Class))
			{
				return true;
			}
		}
		// A 64-bit handler gets a copy of a float, so it must not be able to write it.
		const bool bWritable = (Flags & asTM_INOUTREF) != 0 && (Flags & asTM_CONST) == 0;
		return HandlerType == Parameter.TypeName ||
			(HandlerType == TEXT("float64") && Parameter.TypeName == TEXT("float32") && !bWritable);
	}

	/** The script compiler has already turned a value that was written without '&' into a const reference. */
	static bool FitsFlags(const FParameter& Parameter, asDWORD Flags)
	{
		const bool bReference = (Flags & asTM_INOUTREF) != 0;
		const bool bConstReference = bReference && (Flags & asTM_CONST) != 0;
		if (Parameter.bWritesBack)
		{
			return bReference;
		}
		if (Parameter.Kind == ETypeKind::Value)
		{
			return bConstReference;
		}
		return !bReference || (bConstReference && Parameter.Kind != ETypeKind::Object);
	}

	FParameter Result;
	TArray<FParameter> Parameters;
	FString Problem;
};
} // namespace DirectDelegatePrivate
