#include "VersionGuard.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/Hashing.h"
#include <cstdio>
#include <cstdlib>

// Up to LLVM 18, hash_combine reads this variable, which later versions lack.
// The loader looks variables up at once, and would refuse the module before it
// could say why. Clang leaves its own copy at zero too.
#if CLANG_VERSION_MAJOR < 19
uint64_t llvm::hashing::detail::fixed_seed_override = 0;
#endif

namespace bindcheck {

// Nothing else of LLVM's may be used here, not even its streams.
bool requireMatchingClang() {
  std::string Running = clang::getClangFullVersion();
  const std::string Label = "version ";
  size_t At = Running.find(Label);
  if (At != std::string::npos &&
      std::strtol(Running.c_str() + At + Label.size(), nullptr, 10) ==
          CLANG_VERSION_MAJOR)
    return true;
  std::fprintf(stderr,
               "error: bindcheck was built for Clang " CLANG_VERSION_STRING
               " and cannot run in %s; build it against this compiler's LLVM\n",
               Running.c_str());
  std::_Exit(EXIT_FAILURE);
}

} // namespace bindcheck
