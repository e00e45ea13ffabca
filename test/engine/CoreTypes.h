// The engine's primitive types.
#pragma once

#ifndef ENGINE_MINOR_VERSION
#define ENGINE_MINOR_VERSION 5
#endif

using int8 = signed char;
using int16 = short;
using int32 = int;
using int64 = long long;
using uint8 = unsigned char;
using uint16 = unsigned short;
using uint32 = unsigned int;
using uint64 = unsigned long long;
using SIZE_T = decltype(sizeof(0));
using ANSICHAR = char;
using TCHAR = char16_t;

enum EForceInit
{
	ForceInit,
	ForceInitToZero,
};

#define FORCEINLINE inline __attribute__((always_inline))
#define FORCENOINLINE [[gnu::noinline]]

#define STANDIN_TEXT(Literal) u##Literal
#define TEXT(Literal) STANDIN_TEXT(Literal)

// Placement new, declared here because no stand-in header may include <new>.
void* operator new(SIZE_T Size, void* Address) noexcept;
