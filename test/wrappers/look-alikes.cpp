// Only an active invocation of one of the forty names is checked.
// RUN: %check %s

#include "AliasWrappers.h"

DECLARE_DELEGATE(FNoTwin);

#define DELEGATE_WRAPPER_LOG(Name)
#define DELEGATE_WRAPPER_BIND_ALL(Name)
#define DELEGATE_WRAPPER_TenParams(Name)
#define DELEGATE_WRAPPER_OneParam_IMPL(Name, Type, Parameter)
#define DELEGATE_WRAPPERS(Name)
#define MY_DELEGATE_WRAPPER(Name)
DELEGATE_WRAPPER_LOG(FNoTwin)
DELEGATE_WRAPPER_BIND_ALL(FNoTwin)
DELEGATE_WRAPPER_TenParams(FNoTwin)
DELEGATE_WRAPPER_OneParam_IMPL(FNoTwin, float, Level)
DELEGATE_WRAPPERS(FNoTwin)
MY_DELEGATE_WRAPPER(FNoTwin)

#if 0
DELEGATE_WRAPPER(FNoTwin)
#endif
#if defined(DELEGATE_WRAPPER) && !defined(DELEGATE_WRAPPER_BIND)
DELEGATE_WRAPPER(FNoTwin)
#endif
/* DELEGATE_WRAPPER(FNoTwin) */
const char *Text = "DELEGATE_WRAPPER(FNoTwin)";
#define NEVER_USED DELEGATE_WRAPPER(FNoTwin)
#define DROP(...)
DROP(DELEGATE_WRAPPER(FNoTwin))

DELEGATE_WRAPPER(FNoTwin)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} [bindcheck-missing-dynamic]

// The right name, defined as something else.
#undef DELEGATE_WRAPPER
#define DELEGATE_WRAPPER 1
int Enabled = DELEGATE_WRAPPER;
