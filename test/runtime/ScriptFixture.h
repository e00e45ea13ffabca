// A fresh script engine and world for each test. Any refused bind or script error fails the test.
#pragma once

#include "ScriptHost.h"
#include "TestDelegates.h"

#include <gtest/gtest.h>

#include <string>
#include <string_view>

inline std::string ToStdString(const FString& String)
{
	const std::u16string_view Text = *String;
	return {Text.begin(), Text.end()};
}

class FScriptFixture : public testing::Test
{
protected:
	FScriptFixture() { GWorld = &World; }
	~FScriptFixture() override { GWorld = nullptr; }

	void TearDown() override { EXPECT_EQ(ToStdString(Host.GetErrors()), ""); }

	/** Compiles a class with these members, makes Listener one of it, and calls its Run(). */
	void RunScript(const std::string& Members)
	{
		ASSERT_TRUE(Host.Compile(("class UListener : UObject {" + Members + "}").c_str()));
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
	std::string TakeLog()
	{
		std::string Log = ToStdString(World.Log);
		World.Log = FString();
		return Log;
	}

	FTestWorld World;
	FScriptHost Host;
	TSharedPtr<UObject> Listener;
};
