// A parallel loop.

#ifndef BINDCHECK_TOOL_BASE_PARALLEL_H
#define BINDCHECK_TOOL_BASE_PARALLEL_H

#include "read/clang/Compat.h"
#include "llvm/Support/ThreadPool.h"

namespace bindcheck::tool {

/// Unlike llvm::parallelFor, this starts the items in order, one at a time: an
/// item may be a minute's parse.
inline void forEachInParallel(unsigned Jobs, size_t Count,
                              llvm::function_ref<void(size_t)> Body) {
  BINDCHECK_THREAD_POOL Threads(llvm::hardware_concurrency(Jobs));
  for (size_t Index = 0; Index < Count; ++Index)
    Threads.async([=] { Body(Index); });
  Threads.wait();
}

} // namespace bindcheck::tool

#endif
