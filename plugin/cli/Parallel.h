// A parallel loop, and a table that its threads can share.

#ifndef BINDCHECK_PLUGIN_CLI_PARALLEL_H
#define BINDCHECK_PLUGIN_CLI_PARALLEL_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <mutex>
#include <vector>

namespace bindcheck::cli {

/// Unlike llvm::parallelFor, this starts the items in order, one at a time, and
/// never runs more than \p Jobs at once: an item may be a minute's parse.
inline void forEachInParallel(unsigned Jobs, size_t Count,
                              llvm::function_ref<void(size_t)> Body) {
  std::atomic<size_t> Next = 0;
  auto Work = [&] {
    for (size_t Index = Next++; Index < Count; Index = Next++)
      Body(Index);
  };
  std::vector<llvm::thread> Others;
  for (size_t Started = 1; Started < Jobs && Started < Count; ++Started)
    Others.emplace_back([&] { Work(); });
  Work();
  for (llvm::thread &Other : Others)
    Other.join();
}

/// Computes each key's value once. Values keep their addresses.
template <typename T> class Memo {
public:
  template <typename Function>
  const T &get(llvm::StringRef Key, Function Compute) {
    Slot &Found = slot(Key);
    if (!Found.IsReady.load(std::memory_order_acquire)) {
      std::lock_guard Guard(Found.Lock);
      if (!Found.IsReady.load(std::memory_order_relaxed)) {
        Found.Value = Compute();
        Found.IsReady.store(true, std::memory_order_release);
      }
    }
    return Found.Value;
  }

  template <typename Function> const T &get(uint64_t Key, Function Compute) {
    return get({reinterpret_cast<const char *>(&Key), sizeof(Key)}, Compute);
  }

private:
  struct Slot {
    std::atomic<bool> IsReady = false;
    std::mutex Lock;
    T Value = {};
  };

  Slot &slot(llvm::StringRef Key) {
    std::lock_guard Guard(Lock);
    return Slots[Key];
  }

  std::mutex Lock;
  llvm::StringMap<Slot> Slots;
};

} // namespace bindcheck::cli

#endif
