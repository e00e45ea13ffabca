// Counts allocations by standing in front of glibc's allocator. The benchmark has one thread.
#include "AllocationCount.h"

static std::size_t GAllocations = 0;

std::size_t CountAllocations()
{
	return GAllocations;
}

// NOLINTBEGIN(bugprone-reserved-identifier): these are glibc's names.
extern "C" void* __libc_malloc(std::size_t Size);
extern "C" void* __libc_calloc(std::size_t Count, std::size_t Size);
extern "C" void* __libc_realloc(void* Block, std::size_t Size);
// NOLINTEND(bugprone-reserved-identifier)

extern "C" void* malloc(std::size_t Size)
{
	++GAllocations;
	return __libc_malloc(Size);
}

extern "C" void* calloc(std::size_t Count, std::size_t Size)
{
	++GAllocations;
	return __libc_calloc(Count, Size);
}

extern "C" void* realloc(void* Block, std::size_t Size)
{
	++GAllocations;
	return __libc_realloc(Block, Size);
}
