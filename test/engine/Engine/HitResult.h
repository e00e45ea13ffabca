#pragma once

#include "Math/MathTypes.h"
#include "UObject/Object.h"

struct FHitResult
{
	static UScriptStruct* StaticStruct();

	float Distance = 0;
	FVector Location;
	bool bBlockingHit = false;
};
