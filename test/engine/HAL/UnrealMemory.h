// The engine's names for the C library's memory functions.
#pragma once

#include "CoreTypes.h"

struct FMemory
{
	static void Memzero(void* Target, SIZE_T Size) { __builtin_memset(Target, 0, Size); }
	static void Memmove(void* Target, const void* Source, SIZE_T Size) { __builtin_memmove(Target, Source, Size); }
	static int32 Memcmp(const void* Left, const void* Right, SIZE_T Size)
	{
		return __builtin_memcmp(Left, Right, Size);
	}
};
