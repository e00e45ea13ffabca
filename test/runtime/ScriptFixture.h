// A fresh script engine for each test. Any refused bind or script error that the test does not take fails it.
#pragma once

#include "ScriptHost.h"

#include <gtest/gtest.h>

#include <string>
#include <string_view>

/** Which binder this program's binds were compiled for. The tests themselves are compiled once for both. */
extern const bool GUsesNewerBinder;

/** What scripts passed to Log(), each followed by a semicolon. */
extern FString GScriptLog;

inline std::string ToStdString(const FString& String)
{
	const std::u16string_view Text = *String;
	return {Text.begin(), Text.end()};
}

class FScriptFixture : public testing::Test
{
protected:
	FScriptFixture() { GScriptLog = FString(); }

	void TearDown() override { EXPECT_EQ(TakeErrors(), ""); }

	static FString MakeScript(const std::string& Members, const std::string& Outside = "")
	{
		return ("class UListener : UObject {" + Members + "}" + Outside).c_str();
	}

	/** Compiles a class with these members, makes Listener one of it, and calls its Run(). */
	void RunScript(const std::string& Members, const std::string& Outside = "")
	{
		ASSERT_TRUE(Host.Compile(MakeScript(Members, Outside)));
		if (bPackaged)
		{
			Host.EraseNameLookups();
		}
		Listener = NewListener();
	}

	TSharedPtr<UObject> NewListener()
	{
		TSharedPtr<UObject> Object = Host.NewObject("UListener");
		Call(Object, "Run");
		return Object;
	}

	static void Call(const TSharedPtr<UObject>& Object, FName Function)
	{
		ASSERT_TRUE(Object.IsValid());
		Object->ProcessEvent(Function, nullptr, nullptr);
	}

	/** What the script has logged since this was last called. */
	static std::string TakeLog()
	{
		std::string Log = ToStdString(GScriptLog);
		GScriptLog = FString();
		return Log;
	}

	std::string TakeErrors() { return ToStdString(Host.TakeErrors()); }

	/** Whether these statements compile. Their errors are taken. */
	bool Compiles(const std::string& Statements)
	{
		const bool bCompiled = Host.Compile(MakeScript("void Run() {" + Statements + "}"));
		TakeErrors();
		return bCompiled;
	}

	bool bPackaged = false;
	FScriptHost Host{GUsesNewerBinder};
	TSharedPtr<UObject> Listener;
};
