// A parallel loop.

#ifndef BINDCHECK_TOOL_BASE_PARALLEL_H
#define BINDCHECK_TOOL_BASE_PARALLEL_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <vector>

namespace bindcheck::tool {

/// Unlike llvm::parallelFor, this starts the items in order, one at a time, and
/// never runs more than \p Jobs at once: an item may be a minute's parse.
inline void forEachInParallel(unsigned Jobs, size_t Count,
                              llvm::function_ref<void(size_t)> Body) {
  std::atomic<size_t> Next = 0;
  auto Work = [&] {
    for (size_t Index = Next++; Index < Count; Index = Next++)
      Body(Index);
  };
  std::vector<llvm::thread> Threads;
  for (size_t Started = 1; Started < Jobs && Started < Count; ++Started)
    Threads.emplace_back([&] { Work(); });
  Work();
  for (llvm::thread &Thread : Threads)
    Thread.join();
}

} // namespace bindcheck::tool

#endif
