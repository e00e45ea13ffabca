// The reflection markers. No other stand-in header includes this one, so a test chooses whether UCLASS is defined.
#pragma once

#include "UObject/GeneratedCode.h"

#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UINTERFACE(...)
#define UDELEGATE(...)
#define UFUNCTION(...)
#define UPROPERTY(...)
#define UPARAM(...)
#define UMETA(...)
#define GENERATED_BODY(...) STANDIN_GENERATED(_GENERATED_BODY)
