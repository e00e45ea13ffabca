// Runs the FBinds by their order, and prints a line for each event, with tabs between the fields:
//
//   run     LINE ORDER
//   method  LINE CLASS DECLARATION FUNCTION
//   global  LINE NAMESPACE DECLARATION FUNCTION
//   type    LINE NAMESPACE NAME
//   metadata CALL
//
// CALL counts the lines of the three kinds before it, from 0.
#include "Game.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>

namespace
{
struct FQueuedBind
{
	TFunction<void()> Function;
	int Line;
};

struct FState
{
	std::multimap<int, FQueuedBind> Queue;
	FString Namespace;
	const ANSICHAR* FunctionName = "";
	/** The declarations, by their class. */
	std::multimap<std::string, std::string> Methods;
	int Calls = 0;
	void* Watched = nullptr;
	TFunction<void()> Callback = [] {};
};

/** FBinds need it before main. */
FState& State()
{
	static FState Instance;
	return Instance;
}

template <typename CharType>
const CharType* Keep(const std::basic_string<CharType>& Text)
{
	auto* Copy = new CharType[Text.size() + 1]();
	Text.copy(Copy, Text.size());
	return Copy;
}

std::u16string Widen(const std::string& Text)
{
	return {Text.begin(), Text.end()};
}

std::string Narrow(const FString& Text)
{
	return {*Text, *Text + Text.Len()};
}

int Print(const ANSICHAR* Kind, int Line, const FString& Owner, const FString& Text, const ANSICHAR* Function)
{
	std::printf("%s\t%d\t%s\t%s\t%s\n", Kind, Line, Narrow(Owner).c_str(), Narrow(Text).c_str(), Function);
	return State().Calls++;
}
} // namespace

// Core.h

FString::FString() : Characters(u"") {}

FString::FString(const ANSICHAR* Text) : Characters(Keep(Widen(Text))) {}

FString::FString(const TCHAR* Text) : Characters(Keep<TCHAR>(Text)) {}

FString::FString(const FString&) = default;
FString& FString::operator=(const FString&) = default;
FString::~FString() = default;

FString FString::PrintfImpl(const TCHAR* Format, ...)
{
	va_list Arguments;
	va_start(Arguments, Format);
	std::u16string Result;
	for (; *Format != u'\0'; ++Format)
	{
		if (*Format != u'%')
		{
			Result += *Format;
			continue;
		}
		const TCHAR Conversion = *++Format;
		if (Conversion == u'd')
		{
			Result += *FromInt(va_arg(Arguments, int));
		}
		else if (Conversion == u'h')
		{
			Result += Widen(va_arg(Arguments, const ANSICHAR*));
		}
		else
		{
			Result += va_arg(Arguments, const TCHAR*);
		}
		if (Conversion == u'h' || Conversion == u'l')
		{
			++Format;
		}
	}
	va_end(Arguments);
	return Result.c_str();
}

FString FString::FromInt(int Number)
{
	return std::to_string(Number).c_str();
}

int FString::Len() const
{
	return static_cast<int>(std::char_traits<TCHAR>::length(Characters));
}

bool FString::IsEmpty() const
{
	return Len() == 0;
}

const TCHAR* FString::operator*() const
{
	return Characters;
}

FString FString::LeftChop(int Count) const
{
	return std::u16string(Characters, Len() - Count).c_str();
}

FString& FString::operator+=(const FString& Other)
{
	return *this = *this + Other;
}

FString& FString::Append(const FString& Other)
{
	return *this += Other;
}

void FString::LeftChopInline(int Count)
{
	*this = LeftChop(Count);
}

FString operator+(const FString& Left, const FString& Right)
{
	return (std::u16string(*Left) + *Right).c_str();
}

bool operator==(const FString& Left, const FString& Right)
{
	return Narrow(Left) == Narrow(Right);
}

const ANSICHAR* KeepNarrow(const TCHAR* Text)
{
	return Keep(Narrow(Text));
}

// Recorder.h

int Recorder::SayName(const ANSICHAR* Name)
{
	State().FunctionName = Name;
	return 0;
}

int Recorder::PrintMethod(int Line, const FString& Class, const FString& Declaration)
{
	State().Methods.emplace(Narrow(Class), Narrow(Declaration));
	return Print("method", Line, Class, Declaration, State().FunctionName);
}

int Recorder::PrintGlobal(int Line, const FString& Declaration)
{
	return Print("global", Line, State().Namespace, Declaration, State().FunctionName);
}

void Recorder::PrintType(int Line, const FString& Name)
{
	Print("type", Line, State().Namespace, Name, "");
}

FString Recorder::SwapNamespace(const FString& Namespace)
{
	return std::exchange(State().Namespace, Namespace);
}

bool Recorder::HasMethod(const FString& Class, const FString& Name)
{
	const std::string Word = " " + Narrow(Name) + "(";
	const auto [Begin, End] = State().Methods.equal_range(Narrow(Class));
	return std::any_of(Begin, End, [&](const auto& Method) { return Method.second.find(Word) != std::string::npos; });
}

// AngelscriptBinds.h

#if NEWER_BINDER

FAngelscriptBinds Root{FString()}; // NOLINT(bugprone-throwing-static-initialization): there are no exceptions.

FAngelscriptBind::FAngelscriptBind(
	FName, EAngelscriptBindPhase Phase, void (*Callback)(FAngelscriptBinds&), const ANSICHAR*, int Line)
{
	State().Queue.emplace(static_cast<int>(Phase), FQueuedBind{[Callback] { Callback(Root); }, Line});
}

FAngelscriptBoundFunction& FAngelscriptBoundFunction::PassScriptFunctionAsFirstParam()
{
	std::printf("metadata\t%d\n", Call);
	return *this;
}

void AskForMetadata(FAngelscriptBoundFunction Function)
{
	Function.PassScriptFunctionAsFirstParam();
}

FHiddenNamespace::FHiddenNamespace(const FString& Name) : Scope(Root.GetTargetEngine(), Name) {}

#else

FAngelscriptBinds::FBind::FBind(int Order, const TFunction<void()>& Function, int Line)
{
	State().Queue.emplace(Order, FQueuedBind{Function, Line});
}

FAngelscriptBinds::FBind::FBind(EOrder Order, const TFunction<void()>& Function, int Line)
	: FBind(static_cast<int>(Order), Function, Line)
{
}

FAngelscriptBinds::FBind::FBind(const TFunction<void()>& Function, int Line) : FBind(EOrder::Normal, Function, Line) {}

void FAngelscriptBinds::PreviousBindPassScriptFunctionAsFirstParam()
{
	std::printf("metadata\t%d\n", State().Calls - 1);
}

void AskForMetadata()
{
	FAngelscriptBinds::PreviousBindPassScriptFunctionAsFirstParam();
}

FHiddenRequest::~FHiddenRequest()
{
	AskForMetadata();
}

FHiddenNamespace::FHiddenNamespace(const FString& Name) : Scope(Name) {}

#endif

// Game.h

int First()
{
	return Recorder::SayName("First");
}

int Second()
{
	return Recorder::SayName("Second");
}

double Wide()
{
	return Recorder::SayName("Wide");
}

int Meta(asCScriptFunction*)
{
	return Recorder::SayName("Meta");
}

bool Switch(int Index)
{
	const ANSICHAR* World = std::getenv("WORLD");
	return World != nullptr && ((std::strtol(World, nullptr, 10) >> Index) & 1) != 0;
}

template <typename T>
T Hidden(T Value)
{
	return Value;
}

template <typename T>
void Overwrite(T& Target, T Value)
{
	Target = std::move(Value);
}

template <typename T>
void OverwriteWatched(T Value)
{
	*static_cast<T*>(State().Watched) = std::move(Value);
}

// clang-format off
#define INSTANTIATE(...) \
	template __VA_ARGS__ Hidden(__VA_ARGS__); \
	template void Overwrite(__VA_ARGS__&, __VA_ARGS__); \
	template void OverwriteWatched(__VA_ARGS__)
// clang-format on

INSTANTIATE(bool);
INSTANTIATE(int);
INSTANTIATE(const ANSICHAR*);
INSTANTIATE(FString);
INSTANTIATE(FAngelscriptBinds);
INSTANTIATE(TMember<FBase, int>);
INSTANTIATE(TGlobal<int>);

void Watch(void* Variable)
{
	State().Watched = Variable;
}

void* HiddenAddress(void* Address)
{
	return Address;
}

void CallHidden(const TFunction<void()>& Function)
{
	Function();
}

void CallEachHidden(int Count, const TFunction<void(int)>& Function)
{
	for (int Index = 0; Index < Count; ++Index)
	{
		Function(Index);
	}
}

void KeepCallback(const TFunction<void()>& Function)
{
	State().Callback = Function;
}

void CallKeptCallback()
{
	State().Callback();
}

void CallInHiddenNamespace(const FString& Name, const TFunction<void()>& Function)
{
	const FHiddenNamespace Inside(Name);
	Function();
}

void DoNothing() {}

int Setting = 0;

void SetSetting(int Value)
{
	Setting = Value;
}

int main()
{
	for (const auto& [Order, Bind] : State().Queue)
	{
		std::printf("run\t%d\t%d\n", Bind.Line, Order);
		Bind.Function();
	}
	return 0;
}
