// The event that follows a reload of the scripts.
#pragma once

#include "CoreMinimal.h"

struct FAngelscriptClassGenerator
{
	/** The parameter says whether it was a full reload. */
	static TMulticastDelegate<void(bool)> OnPostReload;
};
