// The fixture of the direct delegates' tests. Each runs as in the editor, and again as in a packaged build.
#pragma once

#include "DirectWorld.h"
#include "ScriptFixture.h"

class FDirectFixture : public FScriptFixture, public testing::WithParamInterface<bool>
{
protected:
	FDirectFixture()
	{
		bPackaged = GetParam();
		GDirectWorld = &Game;
	}
	~FDirectFixture() override { GDirectWorld = nullptr; }

	/** Adds this script method, which is named Handle, to the multicast delegate that Game() has by this name. */
	void Listen(const std::string& Delegate, const std::string& Handler)
	{
		RunScript("void Run() { Game()." + Delegate + R"(.Add(this, n"Handle"); })" + Handler);
	}

	FDirectWorld Game;
};

#define RUN_IN_EDITOR_AND_PACKAGED(Suite) \
	INSTANTIATE_TEST_SUITE_P( \
		, Suite, testing::Bool(), [](const auto& Info) { return Info.param ? "Packaged" : "Editor"; })
