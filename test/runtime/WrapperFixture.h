// The fixture of the wrappers' tests, with a fresh world for each.
#pragma once

#include "ScriptFixture.h"
#include "TestDelegates.h"

class FWrapperFixture : public FScriptFixture
{
protected:
	FWrapperFixture() { GWorld = &World; }
	~FWrapperFixture() override { GWorld = nullptr; }

	FTestWorld World;
};
