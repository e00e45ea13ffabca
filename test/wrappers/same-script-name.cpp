// Script has one name for wrappers that C++ keeps apart.
//
// RUN: %check %s

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

namespace Doors {
DECLARE_DELEGATE(FOnOpen);
DECLARE_DYNAMIC_DELEGATE(FOnOpen_Dynamic);
DELEGATE_WRAPPER(FOnOpen)
DELEGATE_WRAPPER_BIND(FOnOpen)
} // namespace Doors

namespace Chests {
DECLARE_DELEGATE(FOnOpen);
DECLARE_DYNAMIC_DELEGATE(FOnOpen_Dynamic);
DELEGATE_WRAPPER(FOnOpen)
DELEGATE_WRAPPER_BIND(FOnOpen)
// CHECK: :[[@LINE-1]]:23: warning: 'Chests::FOnOpenWrapper' and 'Doors::FOnOpenWrapper' are both bound as 'FOnOpenWrapper' [bindcheck-duplicate-bind]
// CHECK: :[[@LINE-9]]:23: note: the first BIND is here
} // namespace Chests
