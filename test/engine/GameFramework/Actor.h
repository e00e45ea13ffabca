#pragma once

#include "Math/MathTypes.h"
#include "UObject/Object.h"

class AActor : public UObject
{
public:
	static UClass* StaticClass();

	FVector GetActorLocation() const { return Location; }
	void SetActorLocation(const FVector& NewLocation) { Location = NewLocation; }

private:
	FVector Location;
};
