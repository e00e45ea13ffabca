#pragma once

#include "UObject/Object.h"

class AActor;

class UActorComponent : public UObject
{
public:
	static UClass* StaticClass();

	AActor* GetOwner() const;
};
