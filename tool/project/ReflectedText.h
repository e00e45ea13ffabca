// Finds the reflected types in a file's text.

#ifndef BINDCHECK_TOOL_PROJECT_REFLECTEDTEXT_H
#define BINDCHECK_TOOL_PROJECT_REFLECTEDTEXT_H

#include "model/BuildNames.h"

namespace bindcheck::tool {

/// Those that a header declares, under any condition.
std::vector<ReflectedType> findDeclaredTypes(llvm::StringRef Bytes);

/// Those that a file of UnrealHeaderTool's defines or refers to.
std::vector<ReflectedType> findGeneratedTypes(llvm::StringRef Bytes);

} // namespace bindcheck::tool

#endif
