// The setting with which a team makes every direct delegate listen-only.
#define DIRECT_DELEGATE_ALWAYS_LISTEN_ONLY 1

#include "DirectDelegate.h"
#include "ScriptFixture.h"

DIRECT_DELEGATE(FOnGuarded, TMulticastDelegate<void()>);

using FDirectSettingTest = FScriptFixture;

TEST_F(FDirectSettingTest, AlwaysListenOnlyTakesAwayBroadcastAndClear)
{
	EXPECT_TRUE(StandIn::HasMethod("FOnGuarded", "Add"));
	EXPECT_FALSE(StandIn::HasMethod("FOnGuarded", "Broadcast"));
	EXPECT_FALSE(StandIn::HasMethod("FOnGuarded", "Clear"));
}
