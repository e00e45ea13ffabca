// Gives a test the facts of some C++, compiled against the stand-in engine.

#ifndef BINDCHECK_TEST_UNIT_PARSEDCODE_H
#define BINDCHECK_TEST_UNIT_PARSEDCODE_H

#include "support/FactStorage.h"
#include "support/Options.h"

namespace bindcheck {

/// The code is in a file named Example.cpp, and may have errors. The facts have
/// been through their stored form, as the executable's have.
std::unique_ptr<MergedFacts> parseCode(llvm::StringRef Code,
                                       const Options &Opts,
                                       std::vector<std::string> Flags = {});

} // namespace bindcheck

#endif
