// ensureMsgf, with a message that takes no arguments. A failure goes to FScriptHost::GetErrors.
#pragma once

#include "CoreTypes.h"

namespace StandIn
{
void LogError(const TCHAR* Message);

inline bool Ensure(bool bCondition, const TCHAR* Message)
{
	if (!bCondition)
	{
		LogError(Message);
	}
	return bCondition;
}
} // namespace StandIn

#define ensureMsgf(Condition, Message) StandIn::Ensure(Condition, Message)
