// What this process has of the machine.

#ifndef BINDCHECK_TOOL_BASE_MACHINE_H
#define BINDCHECK_TOOL_BASE_MACHINE_H

#include "tool/base/Disk.h"

namespace bindcheck::tool {

/// The machine's memory, or a container's limit if that is lower.
uint64_t usableMemory(const Disk &Files);

/// One job a core, as far as each can have \p BytesPerJob; at least one.
unsigned jobsThatFit(unsigned Cores, uint64_t MemoryBytes,
                     uint64_t BytesPerJob);

/// Each variable as NAME=VALUE.
std::vector<llvm::StringRef> environment();

/// From now on a crash leaves no core file, starts no debugger and prints no
/// stack trace, which can hang when the heap is broken.
void endAtOnceOnCrash();

} // namespace bindcheck::tool

#endif
