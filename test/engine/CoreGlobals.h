// Which thread is the game's: the one that made the FScriptHost.
#pragma once

namespace StandIn
{
inline thread_local bool GIsGameThread = false;
} // namespace StandIn

inline bool IsInGameThread()
{
	return StandIn::GIsGameThread;
}
