#pragma once

#include <cstddef>

/** How often this program, or any library in it, has called malloc, calloc or realloc. operator new calls malloc. */
std::size_t CountAllocations();
