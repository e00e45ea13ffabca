// As much of Unreal as generated programs use. It includes nothing, since compiling is most of what a test costs.
//
// Its folder makes bindcheck take it for the engine's code, whose bodies it does not read.
//
// Memory is never freed, so no pointer into a string or an array dangles.
#pragma once

using ANSICHAR = char;
using TCHAR = char16_t;

#define TEXT(Literal) u##Literal
#define TCHAR_TO_ANSI(Text) ((ANSICHAR*)StringCast<ANSICHAR>(static_cast<const TCHAR*>(Text)).Get())

class FString
{
public:
	FString();
	FString(const ANSICHAR* Text);
	FString(const TCHAR* Text);
	FString(const FString& Other);
	FString& operator=(const FString& Other);
	~FString();

	/** It knows %s, %ls, %hs and %d. */
	template <typename... ArgTypes>
	static FString Printf(const TCHAR* Format, ArgTypes... Args)
	{
		return PrintfImpl(Format, Args...);
	}
	static FString FromInt(int Number);

	int Len() const;
	bool IsEmpty() const;
	const TCHAR* operator*() const;
	FString LeftChop(int Count) const;

	FString& operator+=(const FString& Other);
	FString& Append(const FString& Other);
	void LeftChopInline(int Count);

private:
	static FString PrintfImpl(const TCHAR* Format, ...);

	const TCHAR* Characters;
};

FString operator+(const FString& Left, const FString& Right);
bool operator==(const FString& Left, const FString& Right);

class FName
{
public:
	FName(const TCHAR*) {}
};

const ANSICHAR* KeepNarrow(const TCHAR* Text);

template <typename CharType>
class TStringConversion
{
public:
	explicit TStringConversion(const TCHAR* Text) : Characters(KeepNarrow(Text)) {}
	const CharType* Get() const { return Characters; }

private:
	const CharType* Characters;
};

template <typename CharType>
TStringConversion<CharType> StringCast(const TCHAR* Text)
{
	return TStringConversion<CharType>(Text);
}

template <typename ElementType>
class TArray
{
public:
	void Add(const ElementType& Element) { Elements[Count++] = new ElementType(Element); }
	int Num() const { return Count; }
	const ElementType& operator[](int Index) const { return *Elements[Index]; }

private:
	ElementType* Elements[8] = {};
	int Count = 0;
};

template <typename SignatureType>
class TFunction;

template <typename... ParamTypes>
class TFunction<void(ParamTypes...)>
{
public:
	template <typename FunctorType>
	TFunction(FunctorType InFunctor) : Functor(new FunctorType(InFunctor)), Call(&CallAs<FunctorType>)
	{
	}

	void operator()(ParamTypes... Params) const { Call(Functor, Params...); }

private:
	template <typename FunctorType>
	static void CallAs(void* Erased, ParamTypes... Params)
	{
		(*static_cast<FunctorType*>(Erased))(Params...);
	}

	void* Functor;
	void (*Call)(void*, ParamTypes...);
};
